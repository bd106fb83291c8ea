import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Kart } from "../art/Kart";
import { isOccupied } from "../browser/useKeys";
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

/**
 * Hides every hand while one screen passes from person to person. No button of it has the focus, or lies where
 * the cockpit's main one does, so the last driver's press opens nothing however late it is repeated.
 */
export function Cover({ race, next, planned, onLift, onTakeBack }: CoverProps): JSX.Element {
  const { name, colour, number, character } = driverOf(race, next.seat);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!isOccupied()) heading.current?.focus({ preventScroll: true });
  }, [next.seat]);
  return (
    <section
      class="panel cockpit plain cover"
      aria-label={t("cockpit")}
      data-step="cover"
      data-decision={`${next.seat}.${next.decision} covered`}
    >
      <Kart colour={colour} number={number} character={character} />
      <div>
        <h2 ref={heading} tabIndex={-1}>
          {t("cover-next", { name })}
        </h2>
        <p class="muted">{t("cover-warning")}</p>
      </div>
      <fieldset class="choices cover-choices" aria-label={t("cockpit-choices")}>
        <button key={next.seat} type="button" class="button choice primary" onClick={onLift}>
          {t("cover-lift")}
        </button>
        {planned.map((cockpit) => (
          <Choice
            key={cockpit.seat}
            title={t("cover-take-back", driverOf(race, cockpit.seat))}
            onClick={() => onTakeBack(cockpit)}
          />
        ))}
      </fieldset>
    </section>
  );
}
