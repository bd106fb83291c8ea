import type { JSX } from "preact";
import type { Barred } from "../generated/Barred";
import { t } from "../messages";
import { tip } from "../ui/tooltip";
import { actionIcon, actionName } from "./captions";
import type { Situation } from "./seating";

/** The choices that a driver might look for, struck out. Each says why when it is asked. */
export function Unavailable({
  barred,
  situation,
}: {
  barred: Barred[];
  situation: Situation;
}): JSX.Element | null {
  if (barred.length === 0) return null;
  return (
    <ul class="unavailable" aria-label={t("turn-unavailable")}>
      {barred.map(({ action, reason }) => {
        const choice = actionName(action, situation);
        const why = t("turn-barred", { choice, why: reason });
        return (
          <li key={why}>
            <button type="button" aria-label={why} {...tip(t("turn-unavailable"), why)}>
              {actionIcon(action, situation)}
              <s>{choice}</s>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
