import type { JSX } from "preact";
import { SymbolIcon } from "../art/symbols";
import type { Cockpit } from "../generated/Cockpit";
import type { Event } from "../generated/Event";
import { collected, itemText } from "../guide/items";
import { figures, type Rules } from "../guide/rules";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { useTips } from "./useTips";

interface TipCardProps {
  /** Whose decision is on the screen, if anyone's. */
  cockpit: Cockpit | undefined;
  events: readonly Event[];
  rules: Rules;
}

/** A short tip, the first time that something happens. It leaves with the decision, and never holds play up. */
export function TipCard({ cockpit, events, rules }: TipCardProps): JSX.Element {
  const [[tip, next], pass] = useTips(cockpit, events);
  const banked = collected(rules);
  const values = { ...figures(rules), collected: banked?.title, collected_text: banked && itemText(banked) };
  return (
    <div class="tip-place" role="status">
      {tip && (
        <div key={tip.id} class="tip-card">
          <SymbolIcon symbol={tip.symbol} />
          <p>
            <b>{t(`tip-${tip.id}`, values)}</b> {t(`tip-${tip.id}.text`, values)}
          </p>
          <button type="button" aria-label={next ? t("tips-next") : t("tips-close")} onClick={pass}>
            <Glyph name={next ? "skip" : "close"} />
          </button>
        </div>
      )}
    </div>
  );
}
