import { stored } from "../browser/stored";
import type { Alternative } from "../generated/Alternative";

/** The choices of its turn that a plan was made with. They bind nobody, and only set the turn's main button. */
export type Intent = Omit<Alternative, "outcomes">;

export const NO_INTENT: Intent = { item: null, speed: null, shortcut: false };

/** Equality of plain data from one source, whose keys come in one order. */
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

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
