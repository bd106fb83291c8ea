import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../messages";
import type { TableProps } from "../race/seats";
import { BarButton } from "../shell/TopBar";
import { Dialog } from "../ui/Dialog";
import { Chat, TalkLine } from "./Chat";

const BUBBLE_MS = 5000;

/** Chat where there is no room for its panel. A new line shows for a moment, and counts as unread. */
export function ChatButton(props: TableProps): JSX.Element {
  const talk = props.table.talk.value;
  const [open, setOpen] = useState(false);
  const [read, setRead] = useState(talk.length);
  const [glimpsed, setGlimpsed] = useState(talk.length);
  useEffect(() => {
    const timer = setTimeout(() => setGlimpsed(talk.length), BUBBLE_MS);
    return () => clearTimeout(timer);
  }, [talk.length]);

  const unread = open ? 0 : talk.slice(read).filter(({ type }) => type === "chat").length;
  const fresh = open ? undefined : talk.slice(Math.max(read, glimpsed)).at(-1);
  const close = (): void => {
    setRead(talk.length);
    setOpen(false);
  };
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
        <Dialog title={t("chat")} onClose={close}>
          <Chat {...props} />
        </Dialog>
      )}
    </div>
  );
}
