import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { t } from "../messages";
import { Glyph } from "./Glyph";

const TOAST_MS = 8000;
const SPOKEN_KEPT = 12;

const problem = signal<string | null>(null);
const spoken = signal<{ id: number; text: string }[]>([]);
let expiry: number | undefined;

function dismiss(): void {
  problem.value = null;
}

/** Tells the person that something they tried has failed, and why. */
export function complain(cause: unknown): void {
  problem.value = cause instanceof Error ? cause.message : String(cause);
  clearTimeout(expiry);
  expiry = window.setTimeout(dismiss, TOAST_MS);
}

/** Says something to screen readers only. */
export function announce(text: string): void {
  const earlier = spoken.peek();
  spoken.value = [...earlier.slice(-SPOKEN_KEPT), { id: (earlier.at(-1)?.id ?? 0) + 1, text }];
}

export function Notices(): JSX.Element {
  return (
    <>
      {problem.value && (
        <div class="toast" role="alert">
          {problem.value}
          <button type="button" aria-label={t("ui-dismiss")} onClick={dismiss}>
            <Glyph name="close" />
          </button>
        </div>
      )}
      <div class="sr-only" role="log" aria-label={t("ui-announcements")}>
        {spoken.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
