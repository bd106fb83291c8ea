import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import { CardRow } from "../cards/CardView";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { t } from "../messages";
import { driverOf, otherDriver } from "../race/drivers";

/** Whose turn it is and what they have played, or who is still planning. */
export function Spotlight({ race, view }: { race: RaceInfo; view: PublicView }): JSX.Element {
  if (view.stage.type !== "turn") {
    const planning = view.cars.flatMap((car, seat) =>
      car.planned || car.legend || car.status.type !== "racing"
        ? []
        : t("driver-other", otherDriver(race, seat)),
    );
    return (
      <p class="spotlight muted">{planning.length > 0 && t("cockpit-waiting", { drivers: planning })}</p>
    );
  }
  const { name, you, colour, number } = driverOf(race, view.stage.seat);
  return (
    <div class="spotlight">
      <div key={number} class="spotlight-driver">
        <Kart colour={colour} number={number} />
        <b>{t("cockpit-driving", { name, you })}</b>
      </div>
      <CardRow cards={view.cars[view.stage.seat]?.played ?? []} />
    </div>
  );
}
