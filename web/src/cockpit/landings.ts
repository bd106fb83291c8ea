import type { Card } from "../generated/Card";
import type { Outcome } from "../generated/Outcome";
import { danger, stalls, worstCost } from "./outcomes";

/** A plan as it would turn out. */
export interface Forecast {
  cards: Card[];
  outcomes: Outcome[];
}

/**
 * The spaces that some plan is sure to stop on, each with those plans in the order that taps go through them:
 * the cheapest first, then by how little they shift from playing `usual` cards.
 */
export function landingsOf(plans: Forecast[], usual: number): Map<number, Forecast[]> {
  const shift = ({ cards }: Forecast): number => Math.abs(cards.length - usual);
  const inOrder = plans.toSorted(
    (a, b) =>
      danger(a.outcomes) - danger(b.outcomes) ||
      worstCost(a.outcomes) - worstCost(b.outcomes) ||
      shift(a) - shift(b) ||
      b.cards.length - a.cards.length,
  );
  const landings = new Map<number, Forecast[]>();
  for (const plan of inOrder) {
    const [at, another] = new Set(plan.outcomes.map(({ at }) => at));
    if (at !== undefined && another === undefined && !stalls(plan.outcomes))
      landings.set(at, [...(landings.get(at) ?? []), plan]);
  }
  return landings;
}
