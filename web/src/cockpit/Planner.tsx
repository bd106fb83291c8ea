import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SymbolIcon } from "../art/symbols";
import type { Landing } from "../board";
import { play } from "../browser/sound";
import { cardName } from "../cards/CardView";
import { HEAT } from "../cards/symbols";
import type { Card } from "../generated/Card";
import type { GearChoice } from "../generated/GearChoice";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";
import { either, say, t } from "../messages";
import { Choice } from "./Choice";
import { caption } from "./captions";
import { marksOf, speedText } from "./forecast";
import { Gears } from "./Gears";
import { Hand, placesOf } from "./Hand";
import { applicable, NO_INTENT, outcomesIf } from "./intent";
import { type Forecast, landingsOf } from "./landings";
import { consequences, inWords } from "./notes";
import { stalls, toneOf, worstCost } from "./outcomes";
import { cardsIn, type Seating } from "./seating";
import { usePreview } from "./usePreview";
import { WhatIf } from "./WhatIf";

interface PlanOffer {
  cards: Card[];
  offer: Offer;
}

function holds(plan: PlanOffer, cards: Card[]): boolean {
  return placesOf(plan.cards, cards).length === cards.length;
}

/** "Pick 1, 2 or 3 cards, or 4 for 1 Heat". */
function pickingHint(gears: GearChoice[], inked: number): string {
  const open = gears.filter(({ reason }) => !reason);
  const free = open.filter(({ heat }) => heat === 0).map(({ gear }) => gear - inked);
  const paid = open
    .filter(({ heat }) => heat > 0)
    .map(({ gear, heat }) => t("plan-paid", { count: gear - inked, heat }));
  const values = { free: either(free.map(String)), most: Math.max(...free), inked, paid: either(paid) };
  return paid.length > 0 ? t("plan-pick-or-pay", values) : t("plan-pick", values);
}

/** Picking the round's cards. Their number is the gear. */
export function Planner({ seating, prompt }: { seating: Seating; prompt: Prompt }): JSX.Element {
  const { hand } = seating.cockpit.mine;
  const { ink } = seating.car;
  const [picked, setPicked] = useState<number[]>([]);
  const [intent, setIntent] = useState(NO_INTENT);
  const { hinted } = seating;
  useLayoutEffect(() => {
    if (!hinted) return;
    setPicked(placesOf(hand, cardsIn(hinted.actions, "plan")));
    setIntent(hinted.offer.variants[0] ?? NO_INTENT);
  }, [hinted]);

  const plans = prompt.offers.flatMap((offer): PlanOffer[] =>
    offer.action.type === "plan" ? [{ cards: offer.action.cards, offer }] : [],
  );
  const mulligan = prompt.offers.find(({ action }) => action.type === "mulligan");
  const cards = picked.flatMap((place) => hand[place] ?? []);
  const within = plans.filter((plan) => holds(plan, cards));
  const missing = Math.min(...within.map((plan) => plan.cards.length - cards.length));
  const offer = within.find((plan) => plan.cards.length === cards.length)?.offer;
  const outcomes = offer ? outcomesIf(offer, intent) : [];
  const inked = Number(ink !== null);
  const gear = cards.length + inked;

  const landing = (at: number, ways: Forecast[]): Landing[] => {
    const next = ways[(ways.findIndex((way) => way.outcomes === outcomes) + 1) % ways.length];
    if (!next) return [];
    const label = t("plan-landing", {
      cards: next.cards.map(cardName),
      count: next.cards.length,
      speed: speedText(next.outcomes),
      cost: inWords(consequences(next.outcomes, seating.race)),
    });
    const onPick = (): void => {
      play("pick");
      setPicked(placesOf(hand, next.cards));
    };
    return [{ at, label, tone: toneOf(next.outcomes), onPick }];
  };
  usePreview(seating, () => {
    const forecasts = plans.map(({ cards, offer }) => ({ cards, outcomes: outcomesIf(offer, intent) }));
    const landings = landingsOf(forecasts, seating.car.gear - inked);
    return {
      marks: marksOf(outcomes, offer && speedText(outcomes)),
      landings: [...landings].flatMap(([at, ways]) => landing(at, ways)),
      cost: worstCost(outcomes),
      gear: gear || undefined,
    };
  }, [prompt, offer, intent, gear]);

  const refusal = (card: Card): string | null => {
    if (plans.some((plan) => holds(plan, [...cards, card]))) return null;
    if (card === HEAT) return "";
    if (seating.cockpit.guidance?.choose) return say(seating.cockpit.guidance.messages.task);
    const reason = prompt.gears[gear]?.reason;
    return reason ? t("plan-no-gear", { gear: gear + 1, why: reason }) : t("plan-full");
  };
  const shift = prompt.gears[gear - 1];

  return (
    <>
      <Hand cards={hand} picked={picked} onPick={setPicked} refusal={refusal} ink={ink} race={seating.race}>
        {!seating.cockpit.guidance?.choose && pickingHint(prompt.gears, inked)}
      </Hand>
      <fieldset class="choices" aria-label={t("cockpit-choices")}>
        <Gears gears={prompt.gears} chosen={gear} />
        <WhatIf
          seating={seating}
          plans={plans.map((plan) => plan.offer)}
          plan={offer}
          intent={intent}
          onChange={setIntent}
        />
        {mulligan && (
          <Choice
            icon={<SymbolIcon symbol="refresh" />}
            title={t("choice-mulligan")}
            notes={caption(mulligan, seating).notes}
            onClick={() => seating.act(mulligan.path)}
          />
        )}
        <Choice
          primary
          aria-disabled={!offer}
          title={
            offer
              ? stalls(outcomes)
                ? t("choice-stall")
                : t("choice-drive", { speed: speedText(outcomes) })
              : cards.length === 0
                ? t("plan-start")
                : t("plan-more", { count: missing })
          }
          notes={
            offer
              ? [{ text: t("plan-gear", { gear }) }, ...consequences(outcomes, seating.race)]
              : [
                  {
                    text: shift?.reason
                      ? t("plan-no-gear", { gear, why: shift.reason })
                      : t("plan-start.detail"),
                  },
                ]
          }
          tone={offer && toneOf(outcomes)}
          onClick={() => offer && seating.act(offer.path, applicable([offer], intent))}
        />
      </fieldset>
    </>
  );
}
