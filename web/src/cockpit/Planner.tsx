import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SymbolIcon } from "../art/symbols";
import { HEAT } from "../cards/symbols";
import type { Card } from "../generated/Card";
import type { GearChoice } from "../generated/GearChoice";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";
import { tip } from "../ui/tooltip";
import { capitalise, count } from "../ui/words";
import { Choice } from "./Choice";
import { consequences, marksOf, speedText, stalls, toneOf, worstCost } from "./forecast";
import { Hand, placesOf } from "./Hand";
import { cardsIn, type Seating } from "./seating";
import { usePreview } from "./usePreview";
import { NOTHING_SUPPOSED, outcomesIf, WhatIf } from "./WhatIf";

interface PlanOffer {
  cards: Card[];
  offer: Offer;
}

function holds(plan: PlanOffer, cards: Card[]): boolean {
  return placesOf(plan.cards, cards).length === cards.length;
}

/** "Pick 1, 2 or 3 cards, or 4 for 1 Heat". */
function pickingHint(gears: GearChoice[], inked: number): string {
  const open = gears.filter(({ barred }) => !barred);
  const either = new Intl.ListFormat("en-GB", { type: "disjunction" });
  const free = either.format(open.filter(({ heat }) => heat === 0).map(({ gear }) => `${gear - inked}`));
  const paid = open
    .filter(({ heat }) => heat > 0)
    .map(({ gear, heat }) => `, or ${gear - inked} for ${heat} Heat`);
  return `Pick ${free} ${free === "1" ? "card" : "cards"}${inked ? " beside the inked one" : ""}${paid.join("")}`;
}

/** What each gear would cost from here. */
function Gears({
  gears,
  chosen,
  present,
}: {
  gears: GearChoice[];
  chosen: number;
  present: number;
}): JSX.Element {
  return (
    <ol class="gear-choices" aria-label="Gears">
      {gears.map(({ gear, heat, barred }) => (
        <li
          key={gear}
          class={barred ? "barred" : ""}
          aria-current={gear === chosen}
          {...(barred ? tip(`No gear ${gear}`, `${capitalise(barred)}.`) : {})}
        >
          <b class="gear-name">Gear {gear}</b>{" "}
          {barred ? "out of reach" : heat > 0 ? `${heat} Heat` : gear === present ? "stay" : "free"}
        </li>
      ))}
    </ol>
  );
}

/** Picking the round's cards. Their number is the gear. */
export function Planner({ seating, prompt }: { seating: Seating; prompt: Prompt }): JSX.Element {
  const { hand } = seating.cockpit.mine;
  const { ink } = seating.car;
  const [picked, setPicked] = useState<number[]>([]);
  const [supposed, suppose] = useState(NOTHING_SUPPOSED);
  const { hinted } = seating;
  useLayoutEffect(() => {
    if (!hinted) return;
    setPicked(placesOf(hand, cardsIn(hinted.actions, "plan")));
    suppose(hinted.offer.variants[0] ?? NOTHING_SUPPOSED);
  }, [hinted]);

  const plans = prompt.offers.flatMap((offer): PlanOffer[] =>
    offer.action.type === "plan" ? [{ cards: offer.action.cards, offer }] : [],
  );
  const mulligan = prompt.offers.find(({ action }) => action.type === "mulligan");
  const cards = picked.flatMap((place) => hand[place] ?? []);
  const within = plans.filter((plan) => holds(plan, cards));
  const missing = Math.min(...within.map((plan) => plan.cards.length - cards.length));
  const offer = within.find((plan) => plan.cards.length === cards.length)?.offer;
  const outcomes = offer ? outcomesIf(offer, supposed) : [];
  const gear = cards.length + Number(ink !== null);

  usePreview(
    seating,
    () => ({
      marks: marksOf(outcomes, offer && speedText(outcomes)),
      cost: worstCost(outcomes),
      gear: gear || undefined,
    }),
    [offer, supposed, gear],
  );

  const refusal = (card: Card): string | null => {
    if (plans.some((plan) => holds(plan, [...cards, card]))) return null;
    if (card === HEAT) return "";
    if (seating.cockpit.guidance?.choose) return seating.cockpit.guidance.task;
    const barred = prompt.gears[gear]?.barred;
    return barred ? `No gear ${gear + 1}: ${barred}.` : "You can pick no more cards.";
  };
  const shift = prompt.gears[gear - 1];

  return (
    <>
      <Hand cards={hand} picked={picked} onPick={setPicked} refusal={refusal} ink={ink}>
        {!seating.cockpit.guidance?.choose && pickingHint(prompt.gears, Number(ink !== null))}
      </Hand>
      <fieldset class="choices" aria-label="Choices">
        <Gears gears={prompt.gears} chosen={gear} present={seating.car.gear} />
        <WhatIf seating={seating} offer={offer} supposed={supposed} onChange={suppose} />
        {mulligan && (
          <Choice
            icon={<SymbolIcon symbol="refresh" />}
            title="New hand"
            detail="pay 1 Heat"
            tone="warn"
            onClick={() => seating.act(mulligan.path)}
          />
        )}
        <Choice
          primary
          aria-disabled={!offer}
          title={
            offer
              ? stalls(outcomes)
                ? "Stall"
                : `Drive ${speedText(outcomes)}`
              : cards.length === 0
                ? "Pick your cards"
                : `Pick ${count(missing, "more card")}`
          }
          detail={
            offer
              ? `gear ${gear} · ${consequences(outcomes)}`
              : capitalise(shift?.barred ?? "their number is your gear")
          }
          tone={offer && toneOf(outcomes)}
          onClick={() => offer && seating.act(offer.path)}
        />
      </fieldset>
    </>
  );
}
