import type { JSX } from "preact";
import { SymbolIcon } from "../art/symbols";
import type { Cockpit } from "../generated/Cockpit";
import type { Event } from "../generated/Event";
import { Glyph } from "../ui/Glyph";
import { useTips } from "./useTips";

interface TipCardProps {
  /** Whose decision is on the screen, if anyone's. */
  cockpit: Cockpit | undefined;
  events: readonly Event[];
}

/** A short tip, the first time that something happens. It leaves with the decision, and never holds play up. */
export function TipCard({ cockpit, events }: TipCardProps): JSX.Element {
  const [[tip, next], pass] = useTips(cockpit, events);
  return (
    <div class="tip-place" role="status">
      {tip && (
        <div key={tip.id} class="tip-card">
          <SymbolIcon symbol={tip.symbol} />
          <p>
            <b>{tip.title}</b> {tip.text}
          </p>
          <button type="button" aria-label={next ? "Next tip" : "Close the tip"} onClick={pass}>
            <Glyph name={next ? "skip" : "close"} />
          </button>
        </div>
      )}
    </div>
  );
}
