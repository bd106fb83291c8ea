import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import type { Mark } from "../board";
import { CardRow } from "../cards/CardView";
import { roundsLost } from "../coach/describe";
import { shortCost } from "../cockpit/forecast";
import type { Situation } from "../cockpit/seating";
import { heldItem } from "../cockpit/uses";
import type { Advice } from "../generated/Advice";
import type { Mistake } from "../generated/Mistake";
import type { Outcome } from "../generated/Outcome";
import type { RaceInfo } from "../generated/RaceInfo";
import { details, ordinal, say, t } from "../messages";
import { RaceBoard } from "../race/RaceBoard";
import { Glyph } from "../ui/Glyph";
import { Burdens } from "./Burdens";
import { Compared } from "./Compared";

/** Where each choice would have taken the car. */
function marksOf({ chosen, better }: Mistake): Mark[] {
  const places = ({ offer }: Advice): Pick<Outcome, "at">[] =>
    offer.action.type === "drop" ? [{ at: offer.action.space }] : offer.outcomes;
  const reaches = (advice: Advice, space: number): boolean => places(advice).some(({ at }) => at === space);
  const mark = (advice: Advice, at: number, word: string, tone: Mark["tone"]): Mark => {
    const here = advice.offer.outcomes.filter((outcome) => outcome.at === at);
    return { at, tone, label: details(word, here.length > 0 && shortCost(here)) };
  };
  return [
    ...places(better).map(
      ({ at }): Mark =>
        reaches(chosen, at)
          ? { at, tone: "info", label: t("mistake-both") }
          : mark(better, at, t("mistake-better"), "good"),
    ),
    ...places(chosen).map(({ at }) => mark(chosen, at, t("mistake-chosen"), "bad")),
  ];
}

function Comparison({
  race,
  mistake,
  retry,
}: {
  race: RaceInfo;
  mistake: Mistake;
  retry: string;
}): JSX.Element | null {
  const { view, chosen, better } = mistake;
  const car = view.public.cars[view.mine.seat];
  if (!car) return null;
  const situation: Situation = { race, car, cockpit: { mine: view.mine } };
  const item = heldItem(situation);
  const drafting = view.public.stage.type === "draft";
  const cards = drafting ? view.public.market : view.mine.hand;
  return (
    <div class="stack" aria-live="polite">
      <div class="known">
        {cards.length > 0 && (
          <>
            <h3 class="eyebrow">{drafting ? t("mistake-market") : t("mistake-hand")}</h3>
            <CardRow cards={cards} />
          </>
        )}
        {!drafting && (
          <div class="row">
            <span class="chip">{ordinal(car.place)}</span>
            <span class="chip">{t("race-gear", { gear: car.gear })}</span>
            <span class="chip">{t("race-heat", { heat: car.engine })}</span>
            {view.mine.turn && view.mine.turn.speed > 0 && (
              <span class="chip">{t("race-speed", { speed: view.mine.turn.speed })}</span>
            )}
            {race.game.options.shortcuts && (
              <span class="chip">{t("dash-tokens", { count: car.shortcuts })}</span>
            )}
            {car.adrenaline && <span class="chip">{t("dash-adrenaline")}</span>}
            {item && (
              <span class="chip">
                <ItemIcon item={item} /> {say(item.title)}
              </span>
            )}
          </div>
        )}
        <Burdens race={race} view={view} />
      </div>
      <a class="button primary" href={retry}>
        <Glyph name="redo" />
        {t("retry")}
      </a>
      <Compared title={t("mistake-chosen")} advice={chosen} situation={situation} />
      <Compared title={t("mistake-better")} advice={better} situation={situation} better />
    </div>
  );
}

interface MistakesProps {
  race: RaceInfo;
  seat: number;
  mistakes: Mistake[];
  /** An index into `mistakes`. */
  shown: number;
  onShow: (index: number) => void;
  /** The address at which the one shown can be tried again. */
  retry: string;
}

/** The decisions that cost most, one at a time, on the board as it then stood. */
export function Mistakes({ race, seat, mistakes, shown, onShow, retry }: MistakesProps): JSX.Element {
  const mistake = mistakes[shown];
  return (
    <section class="panel stack" aria-labelledby="costliest">
      <div class="field">
        <h2 id="costliest">{mistake ? t("mistakes") : t("mistakes-none")}</h2>
        <p class="muted">{mistake ? t("mistakes-text") : t("mistakes-none-text")}</p>
      </div>
      {mistake && (
        <>
          <ol class="mistake-tabs">
            {mistakes.map(({ view, chosen }, index) => (
              <li key={index}>
                <button type="button" aria-pressed={index === shown} onClick={() => onShow(index)}>
                  <span class="roundel">{index + 1}</span>{" "}
                  <span>
                    <b>
                      {view.public.round === 0
                        ? t("race-garage")
                        : t("mistake-round", { round: view.public.round })}
                    </b>{" "}
                    <small>{view.mine.step && t("mistake-step", { step: view.mine.step })}</small>
                  </span>{" "}
                  <span class="display">{roundsLost(chosen.loss)}</span>
                </button>
              </li>
            ))}
          </ol>
          <div class="mistake">
            <div class="mistake-board">
              {/* Another moment is another board, so that the cars are simply there. */}
              <RaceBoard
                key={shown}
                race={race}
                view={mistake.view.public}
                focus={seat}
                marks={marksOf(mistake)}
              />
            </div>
            <Comparison race={race} mistake={mistake} retry={retry} />
          </div>
        </>
      )}
    </section>
  );
}
