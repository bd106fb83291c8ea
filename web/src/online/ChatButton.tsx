import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { t } from "../messages";
import type { TableProps } from "../race/seats";
import { BarButton } from "../shell/TopBar";
import { Dialog } from "../ui/Dialog";
import { Chat, TalkLine } from "./Chat";

const BUBBLE_MS = 5000;

/** Chat where there is no room for its panel. A new line shows for a moment, and counts as unread. */
export function ChatButton(props: TableProps): JSX.Element {
  const { conversation, talk } = props.table;
  const open = conversation.open.value;
  const setOpen = (to: boolean): void => {
    conversation.open.value = to;
  };
  useLayoutEffect(() => {
    // An empty field matters only where stray keys could drive: in a race, at a keyboard that stays.
    const driving = props.info.stage === "racing" && matchMedia("(any-pointer: fine)").matches;
    // Whoever has had their say wants to see the race, and not a dialog.
    conversation.interrupted &&= (driving && !conversation.hasSpoken) || conversation.draft.peek() !== "";
    if (conversation.interrupted) setOpen(true);
  }, []);
  const latest = talk.value.at(-1);
  const [glimpsed, setGlimpsed] = useState(latest);
  useEffect(() => {
    const timer = setTimeout(() => setGlimpsed(latest), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [latest]);

  const unread = open ? 0 : conversation.unread.length;
  const fresh = open || latest === glimpsed ? undefined : conversation.unseen.value.at(-1);
  return (
    <div class="chat-button">
      <BarButton glyph="chat" label={t("chat")} onClick={() => setOpen(true)} />
      {unread > 0 && (
        <span class="unread" role="img" aria-label={t("chat-unread", { count: unread })}>
          {unread}
        </span>
      )}
      <div role="status">
        {fresh && (
          <div key={fresh.n} class="panel bubble">
            <TalkLine entry={fresh} />
          </div>
        )}
      </div>
      {open && (
        <Dialog title={t("chat")} onClose={() => setOpen(false)}>
          <Chat {...props} />
        </Dialog>
      )}
    </div>
  );
}
