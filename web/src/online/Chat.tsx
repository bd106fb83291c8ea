import { Fragment, type JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { limits } from "../api/catalog";
import { carColour } from "../art/colours";
import type { Entry } from "../generated/Entry";
import { say, t } from "../messages";
import type { Conversation } from "../race/conversation";
import { isSeated, type TableProps } from "../race/seats";
import { Glyph } from "../ui/Glyph";
import { Scroller } from "../ui/Scroller";
import { useAsk } from "./useAsk";

const LINES_SHOWN = 300;

export function TalkLine({ entry }: { entry: Entry }): JSX.Element | null {
  if (entry.type === "notice")
    return <p class="talk-notice muted">{entry.message ? say(entry.message) : entry.text}</p>;
  if (entry.type !== "chat") return null;
  return (
    <p class="log-line" style={entry.colour === null ? {} : { "--car": carColour(entry.colour).fill }}>
      <b dir="auto">{entry.colour === null ? t("chat-host") : entry.name}</b> <bdi>{entry.text}</bdi>
    </p>
  );
}

function Composer({ table }: TableProps): JSX.Element {
  const { conversation } = table;
  const { draft, open } = conversation;
  const input = useRef<HTMLInputElement>(null);
  // The focus passes to the next screen's field, so that keys meant for the chat never reach the game.
  useLayoutEffect(() => {
    const field = input.current;
    if (conversation.interrupted) field?.focus();
    conversation.interrupted = false;
    return () => {
      conversation.interrupted = field === document.activeElement && !field?.closest("dialog");
    };
  }, []);
  const { ask, refusal } = useAsk(table);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    const text = draft.peek();
    if (text.trim() === "") return;
    draft.value = "";
    conversation.hasSpoken = true;
    if (!(await ask({ type: "chat", text }))) draft.value = text + draft.peek();
  };
  return (
    <>
      <form class="composer" onSubmit={send}>
        <input
          ref={input}
          autofocus={open.value && (conversation.interrupted || draft.value !== "")}
          class="input"
          aria-label={t("chat-message")}
          placeholder={t("chat-message.placeholder")}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={limits.chat}
          value={draft.value}
          onFocus={() => {
            conversation.hasSpoken = false;
          }}
          onInput={(event) => {
            draft.value = event.currentTarget.value;
          }}
        />
        <button type="submit" class="button" aria-label={t("chat-send")}>
          <Glyph name="send" />
        </button>
      </form>
      {refusal}
    </>
  );
}

/** Marks the talk as read while it is in sight. Gives the first line that came while it was not. */
function useReading(conversation: Conversation): Entry | undefined {
  const [missed, setMissed] = useState(conversation.unread[0]);
  useLayoutEffect(() => {
    if (!document.hidden) conversation.markRead();
  }, [conversation.unseen.value]);
  useEffect(() => {
    const look = (): void => {
      if (document.hidden) return;
      setMissed(conversation.unread[0]);
      conversation.markRead();
    };
    document.addEventListener("visibilitychange", look);
    return () => document.removeEventListener("visibilitychange", look);
  }, [conversation]);
  return missed;
}

/** What has been said at the table, and a line to add to it. */
export function Chat(props: TableProps): JSX.Element {
  const { table, info } = props;
  const talk = table.talk.value.slice(-LINES_SHOWN);
  const missed = useReading(table.conversation);
  return (
    <div class="chat">
      <Scroller class="talk" label={t("chat-messages")}>
        <div role="log">
          {talk.length === 0 && <p class="talk-notice muted">{t("chat-empty")}</p>}
          {talk.map((entry) => (
            <Fragment key={entry.n}>
              {entry === missed && <p class="talk-new">{t("chat-new")}</p>}
              <TalkLine entry={entry} />
            </Fragment>
          ))}
        </div>
      </Scroller>
      {info.host || isSeated(info) ? (
        <Composer {...props} />
      ) : (
        <small class="muted">{t("chat-read-only")}</small>
      )}
    </div>
  );
}
