import type { JSX, RefObject } from "preact";
import { useEffect, useState } from "preact/hooks";
import { clamp, type Point } from "./road";

const HALF_WIDTH = 120;
/** Above this line there is no room for a tip over the pointer. */
const HEADROOM = 90;

/** Explains whatever has a `data-tip`, under the mouse or a tap. */
export function Tip({ within }: { within: RefObject<HTMLElement | null> }): JSX.Element | null {
  const [tip, setTip] = useState<(Point & { text: string }) | null>(null);

  useEffect(() => {
    const board = within.current;
    if (!board) return;
    const stop = new AbortController();
    const explain = (event: MouseEvent): void => {
      const subject =
        event.target instanceof Element && event.buttons === 0 && event.target.closest("[data-tip]");
      const text = subject ? subject.getAttribute("data-tip") : null;
      const { left, top, width } = board.getBoundingClientRect();
      const x = clamp(event.clientX - left, HALF_WIDTH, width - HALF_WIDTH);
      setTip(text ? { text, x, y: event.clientY - top } : null);
    };
    board.addEventListener("pointermove", explain, { signal: stop.signal });
    board.addEventListener("click", explain, { signal: stop.signal });
    board.addEventListener("pointerleave", () => setTip(null), { signal: stop.signal });
    for (const dismissal of ["pointerdown", "keydown", "wheel"]) {
      window.addEventListener(dismissal, () => setTip(null), { signal: stop.signal });
    }
    return () => stop.abort();
  }, [within]);

  if (!tip) return null;
  const translate = tip.y < HEADROOM ? "-50% 22px" : "-50% calc(-100% - 14px)";
  return (
    <div class="board-tip" role="tooltip" style={{ left: `${tip.x}px`, top: `${tip.y}px`, translate }}>
      {tip.text}
    </div>
  );
}
