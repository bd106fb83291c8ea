import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { SymbolIcon } from "../art/symbols";
import { HEAT } from "../cards/symbols";
import type { Card } from "../generated/Card";
import type { GearChoice } from "../generated/GearChoice";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";
import { either, say, t } from "../messages";
import { tip } from "../ui/tooltip";
import { Choice } from "./Choice";
import { consequences, details, marksOf, speedText, stalls, toneOf, worstCost } from "./forecast";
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
  const open = gears.filter(({ reason }) => !reason);
  const free = open.filter(({ heat }) => heat === 0).map(({ gear }) => gear - inked);
  const paid = open
    .filter(({ heat }) => heat > 0)
    .map(({ gear, heat }) => t("plan-paid", { count: gear - inked, heat }));
  const values = { free: either(free.map(String)), most: Math.max(...free), inked, paid: either(paid) };
  return paid.length > 0 ? t("plan-pick-or-pay", values) : t("plan-pick", values);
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
    <ol class="gear-choices" aria-label={t("plan-gears")}>
      {gears.map(({ gear, heat, reason }) => (
        <li
          key={gear}
          class={reason ? "barred" : ""}
          aria-current={gear === chosen}
          {...(reason ? tip(t("race-gear", { gear }), t("plan-no-gear", { gear, why: reason })) : {})}
        >
          <b class="gear-name">{t("race-gear", { gear })}</b>{" "}
          {reason
            ? t("plan-gear-barred")
            : heat > 0
              ? t("race-heat", { heat })
              : gear === present
                ? t("plan-gear-same")
                : t("plan-gear-free")}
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
    if (seating.cockpit.guidance?.choose) return say(seating.cockpit.guidance.messages.task);
    const reason = prompt.gears[gear]?.reason;
    return reason ? t("plan-no-gear", { gear: gear + 1, why: reason }) : t("plan-full");
  };
  const shift = prompt.gears[gear - 1];

  return (
    <>
      <Hand cards={hand} picked={picked} onPick={setPicked} refusal={refusal} ink={ink} race={seating.race}>
        {!seating.cockpit.guidance?.choose && pickingHint(prompt.gears, Number(ink !== null))}
      </Hand>
      <fieldset class="choices" aria-label={t("cockpit-choices")}>
        <Gears gears={prompt.gears} chosen={gear} present={seating.car.gear} />
        <WhatIf seating={seating} offer={offer} supposed={supposed} onChange={suppose} />
        {mulligan && (
          <Choice
            icon={<SymbolIcon symbol="refresh" />}
            title={t("choice-mulligan")}
            detail={t("choice-mulligan.detail")}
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
                ? t("choice-stall")
                : t("choice-drive", { speed: speedText(outcomes) })
              : cards.length === 0
                ? t("plan-start")
                : t("plan-more", { count: missing })
          }
          detail={
            offer
              ? details(t("plan-gear", { gear }), consequences(outcomes, seating.race))
              : shift?.reason
                ? t("plan-no-gear", { gear, why: shift.reason })
                : t("plan-start.detail")
          }
          tone={offer && toneOf(outcomes)}
          onClick={() => offer && seating.act(offer.path)}
        />
      </fieldset>
    </>
  );
}
