import type { Tone } from "../board";
import type { Outcome } from "../generated/Outcome";

export const spins = (outcome: Outcome): boolean => outcome.spin_out !== undefined;

export const stalls = (outcomes: Outcome[]): boolean => outcomes.some(({ cluttered }) => cluttered);

/** Of a spin-out: 0 if there is none, 1 if it is sure, and else a half. */
export function danger(outcomes: Outcome[]): number {
  return outcomes.some(spins) ? (outcomes.every(spins) ? 1 : 0.5) : 0;
}

export function toneOf(outcomes: Outcome[]): Tone {
  if (outcomes.some((outcome) => spins(outcome) || outcome.cluttered || outcome.spoiled)) return "bad";
  return outcomes.some(({ heat }) => heat > 0) ? "warn" : "good";
}

/** The odds of these outcomes together; null without the memory aid. */
export function odds(outcomes: Outcome[]): number | null {
  return outcomes.some(({ odds }) => odds === null)
    ? null
    : outcomes.reduce((sum, { odds }) => sum + (odds ?? 0), 0);
}

/** The most Heat that the outcomes cost. */
export function worstCost(outcomes: Outcome[]): number {
  return Math.max(0, ...outcomes.map(({ heat }) => heat));
}
