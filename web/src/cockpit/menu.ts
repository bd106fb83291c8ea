// Arranges a decision's offers for a screen: which share a button, and which is the main one.

import { isSame } from "../browser/same";
import type { Action } from "../generated/Action";
import type { Offer } from "../generated/Offer";
import type { Prompt } from "../generated/Prompt";
import type { Intent } from "./intent";
import { danger, worstCost } from "./outcomes";

/** Offers that differ only in a number, a card or a car. */
export interface Family {
  key: string;
  offers: Offer[];
}

/** The offers of all the stages, less those that only lead on to the next. */
export function offersOf(stages: Prompt[], cools: boolean): Offer[] {
  return stages.flatMap(({ offers, cooling }, index) => {
    const onward = stages[index + 1]?.offers[0]?.path;
    const own = cooling && !cools ? cooling.declined : offers;
    return own.filter(({ path }) => !isSame(path, onward?.slice(0, path.length)));
  });
}

/** Up to this many cars to jump are quicker to choose from as buttons of their own. */
const FEW_CARS = 2;

function kinOf(action: Action, jumps: number): unknown {
  switch (action.type) {
    case "use":
      return { ...action.item, target: undefined, bonus: undefined };
    case "drive":
      return { shortcut: action.shortcut };
    case "spin-boost":
      return jumps > FEW_CARS ? action.type : action;
    case "direct":
    case "refresh":
      return action;
    default:
      return action.type;
  }
}

export function familiesOf(offers: Offer[]): Family[] {
  const jumps = offers.filter(({ action }) => action.type === "spin-boost").length;
  const keyOf = ({ action }: Offer): string => JSON.stringify(kinOf(action, jumps));
  return [...new Set(offers.map(keyOf))].map((key) => ({
    key,
    offers: offers.filter((offer) => keyOf(offer) === key),
  }));
}

const saferFirst = (a: Offer, b: Offer): number => danger(a.outcomes) - danger(b.outcomes);
export const cheaperFirst = (a: Offer, b: Offer): number =>
  saferFirst(a, b) || worstCost(a.outcomes) - worstCost(b.outcomes);

/** Where a stepper starts: on the most that costs the least, and on a bonus of nothing only for safety. */
export function favourite({ offers }: Family): Offer | undefined {
  const amount = ({ action, outcomes }: Offer): number =>
    "count" in action ? action.count : (outcomes[0]?.at ?? 0);
  const isIdle = ({ action }: Offer): number => Number(action.type === "use" && action.item.bonus === 0);
  return offers.toSorted(
    (a, b) => saferFirst(a, b) || isIdle(a) - isIdle(b) || cheaperFirst(a, b) || amount(b) - amount(a),
  )[0];
}

function intended(offers: Offer[], { item, speed, shortcut }: Intent): Offer | undefined {
  // Whom an item can reach is known only now.
  const use = offers.find(
    ({ action }) =>
      action.type === "use" && item && isSame({ ...action.item, target: 0 }, { ...item, target: 0 }),
  );
  if (use || (speed === null && !shortcut)) return use;
  return offers.find(
    ({ action }) =>
      action.type === "drive" && action.shortcut === shortcut && action.speed === (speed ?? action.speed),
  );
}

/** What was meant while planning, or else the plainest way on; but a sure spin-out only if nothing avoids it. */
export function mainOffer(offers: Offer[], intent: Intent): Offer | undefined {
  const plain = offers.find(({ action }) => action.type === "pass") ?? offers[0];
  const spendsItem = ({ action }: Offer): number => Number(action.type === "use");
  const escapes = offers
    .filter(({ outcomes }) => outcomes.length > 0)
    .toSorted((a, b) => saferFirst(a, b) || spendsItem(a) - spendsItem(b) || cheaperFirst(a, b));
  const wanted = [intended(offers, intent), plain].filter((offer) => offer !== undefined);
  return [...wanted, ...escapes].find(({ outcomes }) => danger(outcomes) < 1) ?? wanted[0];
}
