import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import { CardRow } from "../cards/CardView";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { t } from "../messages";
import { driverOf, otherDriver } from "../race/drivers";
import { useMood } from "../race/moods";
import { stillPlanning } from "../race/progress";

/** Whose turn it is and what they have played, or who is still planning. */
export function Spotlight({ race, view }: { race: RaceInfo; view: PublicView }): JSX.Element {
  const mood = useMood(view.stage.type === "turn" ? view.stage.seat : -1);
  if (view.stage.type !== "turn") {
    const planning = stillPlanning(view).map((seat) => t("driver-other", otherDriver(race, seat)));
    return (
      <p class="spotlight muted">{planning.length > 0 && t("cockpit-waiting", { drivers: planning })}</p>
    );
  }
  const driver = driverOf(race, view.stage.seat);
  return (
    <div class="spotlight">
      <div key={driver.number} class="spotlight-driver">
        <Kart {...driver} mood={mood} />
        <b>{t("cockpit-driving", driver)}</b>
      </div>
      <CardRow cards={view.cars[view.stage.seat]?.played ?? []} />
    </div>
  );
}
