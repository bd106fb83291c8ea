import type { JSX } from "preact";
import { CardView } from "../cards/CardView";
import { HEAT, STRESS } from "../cards/symbols";
import type { Action } from "../generated/Action";
import { t } from "../messages";
import { once } from "../ui/presses";

/** The mechanics' offer. Without `onAct`, it is another driver's to take. */
export function Mechanics({ onAct }: { onAct?: (actions: Action[]) => void }): JSX.Element {
  return (
    <ul class="market">
      {[true, false].map((more) => (
        <li key={more}>
          <button
            type="button"
            class="tile rises"
            aria-disabled={!onAct}
            onClick={once(() => onAct?.([{ type: "consult", more }]))}
          >
            <span class={more ? "tuning" : "tuning fewer"} aria-hidden="true">
              <CardView card={HEAT} />
              <CardView card={STRESS} />
            </span>
            <div>
              <b>{t("draft-consult.choice", { more })}</b>
              <p>{t("draft-consult.text", { more })}</p>
            </div>
          </button>
        </li>
      ))}
    </ul>
  );
}
