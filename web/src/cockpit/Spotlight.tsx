import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import { CardRow } from "../cards/CardView";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { conjugate, driverOf, mention } from "../race/drivers";
import { list } from "../ui/words";

/** Whose turn it is and what they have played, or who is still planning. */
export function Spotlight({ race, view }: { race: RaceInfo; view: PublicView }): JSX.Element {
  if (view.stage.type !== "turn") {
    const planning = view.cars.flatMap((car, seat) =>
      car.planned || car.legend || car.status.type !== "racing" ? [] : mention(race, seat),
    );
    return <p class="spotlight muted">{planning.length > 0 && `Waiting for ${list(planning)}`}</p>;
  }
  const { name, colour, number } = driverOf(race, view.stage.seat);
  return (
    <div class="spotlight">
      <div key={number} class="spotlight-driver">
        <Kart colour={colour} number={number} />
        <b>
          {name} {conjugate(name, "drive")}
        </b>
      </div>
      <CardRow cards={view.cars[view.stage.seat]?.played ?? []} />
    </div>
  );
}
