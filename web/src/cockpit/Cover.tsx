import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import type { Cockpit } from "../generated/Cockpit";
import type { RaceInfo } from "../generated/RaceInfo";
import { driverOf } from "../race/drivers";
import { Choice } from "./Choice";

interface CoverProps {
  race: RaceInfo;
  next: Cockpit;
  /** Those at this screen whose plans can still be withdrawn. */
  planned: Cockpit[];
  onLift: () => void;
  onTakeBack: (cockpit: Cockpit) => void;
}

/** Hides every hand while one screen passes from person to person. */
export function Cover({ race, next, planned, onLift, onTakeBack }: CoverProps): JSX.Element {
  const { name, colour, number } = driverOf(race, next.seat);
  return (
    <section
      class="panel cockpit plain"
      aria-label="Cockpit"
      data-step="cover"
      data-decision={`${next.seat}.${next.decision} covered`}
    >
      <Kart colour={colour} number={number} />
      <div>
        <h2>Over to {name}</h2>
        <p class="muted">Everyone else, eyes on the road.</p>
      </div>
      <fieldset class="choices cover-choices" aria-label="Choices">
        <Choice key={next.seat} primary title="Show my hand" detail="" onClick={onLift} />
        {planned.map((cockpit) => (
          <Choice
            key={cockpit.seat}
            title={`${driverOf(race, cockpit.seat).name}: take the plan back`}
            detail=""
            onClick={() => onTakeBack(cockpit)}
          />
        ))}
      </fieldset>
    </section>
  );
}
