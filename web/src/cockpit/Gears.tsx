import type { JSX } from "preact";
import type { GearChoice } from "../generated/GearChoice";
import { t } from "../messages";
import { tip } from "../ui/tooltip";

/** What each gear would cost from here, on a scale that fills as cards are picked. */
export function Gears({ gears, chosen }: { gears: GearChoice[]; chosen: number }): JSX.Element {
  return (
    <ol class="gear-scale" aria-label={t("plan-gears")}>
      {gears.map(({ gear, heat, reason }) => (
        <li
          key={gear}
          class={reason ? "barred" : heat > 0 ? "paid" : ""}
          aria-current={gear === chosen}
          {...(reason ? tip(t("race-gear", { gear }), t("plan-no-gear", { gear, why: reason })) : {})}
        >
          <b>{t("race-gear", { gear })}</b>{" "}
          {reason ? t("plan-gear-barred") : heat > 0 ? t("race-heat", { heat }) : t("plan-gear-free")}
        </li>
      ))}
    </ol>
  );
}
