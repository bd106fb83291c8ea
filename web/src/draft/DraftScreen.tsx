import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { racedTrackName } from "../api/tracks";
import { isOccupied } from "../browser/useKeys";
import { CardMeaning, CardRow, CardView, cardLabel, cardName, cardTitle } from "../cards/CardView";
import type { Action } from "../generated/Action";
import type { Card } from "../generated/Card";
import type { Cockpit } from "../generated/Cockpit";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { signed, t } from "../messages";
import { Conditions } from "../race/Conditions";
import { DriverLabel } from "../race/DriverLabel";
import { driverOf } from "../race/drivers";
import { RaceBoard } from "../race/RaceBoard";
import { Segments } from "../ui/fields";
import { once } from "../ui/presses";
import { Mechanics } from "./Mechanics";

interface DraftProps {
  race: RaceInfo;
  view: PublicView;
  /** The person at this screen whose pick it is. */
  picker?: Cockpit;
  onAct: (actions: Action[]) => void;
  /** Beside the heading. */
  children?: ComponentChildren;
  /** Under the heading. */
  notes?: ComponentChildren;
}

function Garages({ race, view }: DraftProps): JSX.Element {
  const picking = "seat" in view.stage ? view.stage.seat : null;
  return (
    <section class="panel stack" aria-label={t("draft-garages")}>
      <h2 class="eyebrow">{t("draft-garages-heading")}</h2>
      <ol class="garages">
        {view.order.map((seat) => {
          const car = view.cars[seat];
          return (
            <li key={seat} class={seat === picking ? "active" : ""}>
              <DriverLabel race={race} seat={seat} />
              {car?.legend ? (
                <span class="muted">{t("driver-legend")}</span>
              ) : (
                <span class="row">
                  {!!car?.tuning && (
                    <span class="chip">{t("draft-tuned", { change: signed(car.tuning) })}</span>
                  )}
                  <CardRow cards={car?.upgrades ?? []} />
                </span>
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
}

function Market({ race, view, picker, onAct, children, notes }: DraftProps): JSX.Element {
  const step = picker?.prompt?.step;
  const owned = (picker && view.cars[picker.seat]?.upgrades) ?? [];
  const [give, setGive] = useState(0);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (step && !isOccupied()) heading.current?.focus({ preventScroll: true });
  }, [step]);

  const choose = (card: Card): void => {
    const given = owned[give];
    if (step === "swap" && given) onAct([{ type: "swap", give: given, take: card }]);
    else if (step) onAct([{ type: step === "give-up" ? "give-up" : "pick", card }]);
  };
  const driver = driverOf(race, picker?.seat ?? ("seat" in view.stage ? view.stage.seat : 0));
  const task = step === "swap" || step === "give-up" || step === "consult" ? step : "pick";
  const isConsulting = view.stage.type === "draft" && view.stage.round === 0;
  return (
    <section
      class="stack"
      aria-label={t("draft-market")}
      data-step={step}
      data-decision={picker && `${picker.seat}.${picker.decision}`}
    >
      <div class="field draft-head">
        <h1 ref={heading} tabIndex={-1}>
          {step ? t(`draft-${task}`, driver) : t("draft-waiting", driver)}
        </h1>
        {children}
      </div>
      {notes}
      {owned.length > 0 && step !== "give-up" && (
        <div class="row" style={{ "--card": "56px" }}>
          <span class="eyebrow">{t("draft-owned")}</span>
          <CardRow cards={owned} />
        </div>
      )}
      {step === "swap" && (
        <div class="panel stack">
          <Segments
            label={t("draft-swap-which")}
            help={t("draft-swap-help")}
            value={give}
            choices={owned.map((card, index) => [index, cardName(card)] as const)}
            onChange={setGive}
          />
          <button type="button" class="button primary" onClick={() => onAct([{ type: "pass" }])}>
            {t("draft-no-swap")}
          </button>
        </div>
      )}
      {isConsulting && <Mechanics onAct={step ? onAct : undefined} />}
      <ul class="market">
        {(step === "give-up" ? owned : view.market).map((card, index, cards) => (
          <li key={`${card} ${index - cards.indexOf(card)}`}>
            <button
              type="button"
              class="tile rises"
              aria-label={t(`draft-${task}.choice`, { card: cardLabel(card) })}
              aria-disabled={!step}
              onClick={once(() => choose(card))}
            >
              <CardView card={card} />
              <div>
                <b>{cardTitle(card)}</b>
                <CardMeaning card={card} />
              </div>
            </button>
          </li>
        ))}
      </ul>
    </section>
  );
}

/** The Garage before a race: the market, everyone's upgrades, and the track that they are for. */
export function DraftScreen(props: DraftProps): JSX.Element {
  const { race, view, picker } = props;
  return (
    <main class="page draft">
      <Market key={`${picker?.seat} ${picker?.decision}`} {...props} />
      <div class="stack">
        <section class="panel stack" aria-label={t("draft-track")}>
          <h2 class="eyebrow">
            {t("race-track", { track: racedTrackName(race.game.track), laps: race.game.laps })}
          </h2>
          <div class="draft-board">
            {/* With no car to follow, the board shows the whole track. */}
            <RaceBoard race={race} view={{ ...view, cars: [] }} />
          </div>
          <Conditions game={race.game} />
        </section>
        <Garages {...props} />
      </div>
    </main>
  );
}
