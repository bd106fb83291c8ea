import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../api/catalog";
import { carColour } from "../art/colours";
import type { Entry } from "../generated/Entry";
import { say, t } from "../messages";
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
  const [text, setText] = useState("");
  const { ask, refusal } = useAsk(table);
  const send = async (event: Event): Promise<void> => {
    event.preventDefault();
    if (text.trim() === "") return;
    setText("");
    if (!(await ask({ type: "chat", text }))) setText((since) => text + since);
  };
  return (
    <>
      <form class="composer" onSubmit={send}>
        <input
          class="input"
          aria-label={t("chat-message")}
          placeholder={t("chat-message.placeholder")}
          dir="auto"
          autocomplete="off"
          enterkeyhint="send"
          maxLength={limits.chat}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-label={t("chat-send")}>
          <Glyph name="send" />
        </button>
      </form>
      {refusal}
    </>
  );
}

/** What has been said at the table, and a line to add to it. */
export function Chat(props: TableProps): JSX.Element {
  const { table, info } = props;
  const talk = table.talk.value.slice(-LINES_SHOWN);
  return (
    <div class="chat">
      <Scroller class="talk" label={t("chat-messages")}>
        <div role="log">
          {talk.length === 0 && <p class="talk-notice muted">{t("chat-empty")}</p>}
          {talk.map((entry) => (
            <TalkLine key={entry.n} entry={entry} />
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
