import { isSame } from "../browser/same";
import { stored } from "../browser/stored";
import type { Alternative } from "../generated/Alternative";
import type { Offer } from "../generated/Offer";
import type { Outcome } from "../generated/Outcome";

/** The choices of its turn that a plan was made with. They bind nobody, and only set the turn's main button. */
export type Intent = Omit<Alternative, "outcomes">;

export const NO_INTENT: Intent = { item: null, speed: null, shortcut: false };

/** The values that one choice can have with any of these plans, beginning with that of no choice. */
export function valuesOf<K extends keyof Intent>(offers: Offer[], key: K): Intent[K][] {
  const all = [NO_INTENT, ...offers.flatMap(({ variants }) => variants)].map((variant) => variant[key]);
  return [...new Map(all.map((value) => [JSON.stringify(value), value])).values()];
}

/** What is meant, less whatever makes no difference to these plans. */
export function applicable(offers: Offer[], intent: Intent): Intent {
  const kept = <K extends keyof Intent>(key: K): Intent[K] =>
    valuesOf(offers, key).find((value) => isSame(value, intent[key])) ?? NO_INTENT[key];
  return { item: kept("item"), speed: kept("speed"), shortcut: kept("shortcut") };
}

export function outcomesIf(offer: Offer, intent: Intent): Outcome[] {
  const wanted = applicable([offer], intent);
  const variant = offer.variants.find(({ item, speed, shortcut }) =>
    isSame({ item, speed, shortcut }, wanted),
  );
  return (variant ?? offer).outcomes;
}

/** Enough for a full table at one screen. */
const KEPT = 12;

// Online, a turn may come long after its plan, on a page that was opened afresh.
const intents = stored<{ latest: [turn: string, Intent][] }>("intents", { latest: [] });

export function intentFor(turn: string): Intent {
  return new Map(intents.peek().latest).get(turn) ?? NO_INTENT;
}

export function intend(turn: string, { item, speed, shortcut }: Intent): void {
  const others = intents.peek().latest.filter(([other]) => other !== turn);
  others.push([turn, { item, speed, shortcut }]);
  intents.value = { latest: others.slice(-KEPT) };
}
