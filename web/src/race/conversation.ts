import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Entry } from "../generated/Entry";
import { noteVisit, visitTo } from "./visits";

/** This device's part in a table's chat. It outlasts the screens that show the chat in turn. */
export class Conversation {
  /** What has been typed and not sent. */
  readonly draft = signal("");
  /** Whether the chat is in a dialog, over whichever screen. */
  readonly open = signal(false);
  /** Whether a change of screen has just taken away the field that had the focus. */
  interrupted = false;
  /** Whether a line has been sent since the field last got the focus. */
  hasSpoken = false;
  /** The lines and notices that this browser has not shown, on this visit or an earlier one. */
  readonly unseen: ReadonlySignal<Entry[]>;

  constructor(
    readonly table: string,
    talk: ReadonlySignal<Entry[]>,
  ) {
    this.unseen = computed(() => {
      const { read } = visitTo(table);
      return talk.value.filter(({ n }) => n > read);
    });
  }

  get unread(): Entry[] {
    return this.unseen.value.filter(({ type }) => type === "chat");
  }

  markRead(): void {
    const last = this.unseen.peek().at(-1);
    if (last) noteVisit(this.table, { read: last.n });
  }
}
