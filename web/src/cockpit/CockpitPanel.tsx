import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { useKeys } from "../browser/useKeys";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { Choice } from "./Choice";
import { Dash } from "./Dash";
import { Hand, placesOf } from "./Hand";
import { Planner } from "./Planner";
import { RoadAhead } from "./RoadAhead";
import { Spotlight } from "./Spotlight";
import type { Seating } from "./seating";
import { TurnChoices, type Wishes } from "./TurnChoices";

/** The hand at rest, while others decide or drive. */
function Waiting({ seating, live }: { seating: Seating; live: boolean }): JSX.Element {
  const { cockpit, car, race, view } = seating;
  const { hand, plan } = cockpit.mine;
  const planned = placesOf(hand, plan ?? []);
  const canTakeBack = live && cockpit.can_take_back;
  const takeBack = (): void => seating.act([{ type: "take-back" }]);
  useKeys((key) => key === "u" && canTakeBack && takeBack());
  return (
    <>
      <Hand
        cards={car.planned ? hand : hand.filter((_, place) => !planned.includes(place))}
        picked={car.planned ? planned : []}
        ink={car.ink}
        race={race}
      >
        {car.planned && t("cockpit-planned")}
      </Hand>
      <div class="choices">
        <Spotlight race={race} view={view} />
        {canTakeBack && (
          <Choice
            icon={<Glyph name="undo" />}
            title={t("cockpit-take-back")}
            aria-keyshortcuts="U"
            onClick={takeBack}
          />
        )}
      </div>
    </>
  );
}

/** A person's instruments, hand and choices. Choices are offered only when what is shown is `live`. */
export function CockpitPanel({
  seating,
  live,
  busy,
}: {
  seating: Seating;
  live: boolean;
  busy: boolean;
}): JSX.Element {
  const { decision, seat } = seating.cockpit;
  const prompt = live ? seating.cockpit.prompt : null;
  const wishes = useMemo((): Wishes => ({ discards: [], cools: true }), [seat, seating.view.round]);
  const Decision = prompt?.step === "plan" ? Planner : TurnChoices;
  return (
    <section
      class="panel cockpit"
      aria-label={t("cockpit")}
      aria-busy={busy || !live}
      data-step={prompt?.step}
      data-decision={prompt && `${seat}.${decision}`}
    >
      <RoadAhead race={seating.race} view={seating.view} seat={seat} marks={seating.preview.value.marks} />
      <Dash seating={seating} />
      {prompt ? (
        <Decision key={`${seat} ${decision}`} seating={seating} prompt={prompt} wishes={wishes} />
      ) : (
        <Waiting seating={seating} live={live} />
      )}
    </section>
  );
}
