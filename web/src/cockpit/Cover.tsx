import type { JSX } from "preact";
import { Kart } from "../art/Kart";
import type { Cockpit } from "../generated/Cockpit";
import type { RaceInfo } from "../generated/RaceInfo";
import { t } from "../messages";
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
      aria-label={t("cockpit")}
      data-step="cover"
      data-decision={`${next.seat}.${next.decision} covered`}
    >
      <Kart colour={colour} number={number} />
      <div>
        <h2>{t("cover-next", { name })}</h2>
        <p class="muted">{t("cover-warning")}</p>
      </div>
      <fieldset class="choices cover-choices" aria-label={t("cockpit-choices")}>
        <Choice key={next.seat} primary title={t("cover-lift")} detail="" onClick={onLift} />
        {planned.map((cockpit) => (
          <Choice
            key={cockpit.seat}
            title={t("cover-take-back", driverOf(race, cockpit.seat))}
            detail=""
            onClick={() => onTakeBack(cockpit)}
          />
        ))}
      </fieldset>
    </section>
  );
}
