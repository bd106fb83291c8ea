import type { Mark, Tone } from "../board";
import type { Outcome } from "../generated/Outcome";
import { percent, span } from "../ui/words";

const spins = (outcome: Outcome): boolean => outcome.spin_out !== undefined;

export const stalls = (outcomes: Outcome[]): boolean => outcomes.some(({ cluttered }) => cluttered);

export function toneOf(outcomes: Outcome[]): Tone {
  if (outcomes.some((outcome) => spins(outcome) || outcome.cluttered || outcome.spoiled)) return "bad";
  return outcomes.some(({ heat }) => heat > 0) ? "warn" : "good";
}

/** The odds of these outcomes together; null without the memory aid. */
function odds(outcomes: Outcome[]): number | null {
  return outcomes.some(({ odds }) => odds === null)
    ? null
    : outcomes.reduce((sum, { odds }) => sum + (odds ?? 0), 0);
}

/** Words for something that happens in all of the outcomes, in some, or in none. */
function when(
  outcomes: Outcome[],
  happens: (outcome: Outcome) => boolean | undefined,
  always: string,
  sometimes: string,
): string | null {
  const cases = outcomes.filter(happens);
  if (cases.length === 0) return null;
  if (cases.length === outcomes.length) return always;
  const chance = odds(cases);
  return chance === null ? `a chance of ${sometimes}` : `${percent(chance)} chance of ${sometimes}`;
}

export function speedText(outcomes: Outcome[]): string {
  return span(outcomes.map(({ speed }) => speed));
}

/** The cost of a choice, and what else would come of it: "pay 2 Heat · item box". */
export function consequences(outcomes: Outcome[]): string {
  if (outcomes.length === 0) return "";
  if (stalls(outcomes)) return "cluttered hand: no move, down to gear 1";
  const heat = outcomes.filter((outcome) => !spins(outcome)).map(({ heat }) => heat);
  const parts = [
    heat.some((paid) => paid > 0) && `pay ${span(heat)} Heat`,
    when(outcomes, spins, "you spin out", "a spin-out"),
    when(outcomes, ({ spoiled }) => spoiled, "the hit spoils the shortcut", "a spoiled shortcut"),
    when(outcomes, ({ unpaid }) => unpaid, "a card goes unpaid", "an unpaid card"),
    when(outcomes, ({ banana }) => banana, "on a banana", "a banana"),
    when(outcomes, ({ shortcut }) => shortcut, "by the shortcut", "the shortcut"),
    when(outcomes, ({ finishes }) => finishes, "you finish!", "finishing"),
    when(outcomes, ({ sponsors = 0 }) => sponsors > 0, "gain a sponsor", "a sponsor"),
    outcomes.every(({ draws_item }) => draws_item) && "get an item",
  ];
  return parts.filter(Boolean).join(" · ") || "free";
}

export function shortCost(outcomes: Outcome[]): string {
  if (outcomes.some(spins)) return outcomes.every(spins) ? "spin" : "may spin";
  const heat = outcomes.map((outcome) => outcome.heat);
  if (heat.some((paid) => paid > 0)) return `${span(heat)} Heat`;
  return outcomes.every(({ finishes }) => finishes) ? "finish" : "free";
}

/** A mark on each space where the car may stop. */
export function marksOf(outcomes: Outcome[], title?: string): Mark[] {
  const spaces = [...new Set(outcomes.map(({ at }) => at))];
  return spaces.map((at) => {
    const here = outcomes.filter((outcome) => outcome.at === at);
    const chance = odds(here);
    const likelihood = chance === null ? speedText(here) : percent(chance);
    const heading = spaces.length > 1 ? likelihood : title;
    return { at, tone: toneOf(here), label: [heading, shortCost(here)].filter(Boolean).join(" · ") };
  });
}

/** The most Heat that the outcomes cost. */
export function worstCost(outcomes: Outcome[]): number {
  return Math.max(0, ...outcomes.map(({ heat }) => heat));
}
