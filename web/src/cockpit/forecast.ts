import type { Mark, Tone } from "../board";
import type { Outcome } from "../generated/Outcome";
import { percent, span, t } from "../messages";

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

/** Short notes side by side: "pay 2 Heat · get an item". */
export const details = (...notes: (string | false | null | undefined)[]): string =>
  notes.filter(Boolean).join(" · ");

export function speedText(outcomes: Outcome[]): string {
  return span(outcomes.map(({ speed }) => speed));
}

export function shortCost(outcomes: Outcome[]): string {
  if (outcomes.some(spins)) return outcomes.every(spins) ? t("mark-spin") : t("mark-may-spin");
  const heat = outcomes.map((outcome) => outcome.heat);
  if (heat.some((paid) => paid > 0)) return t("race-heat", { heat: span(heat) });
  return outcomes.every(({ finishes }) => finishes) ? t("mark-finish") : t("outcome-free");
}

/** A mark on each space where the car may stop. */
export function marksOf(outcomes: Outcome[], title?: string): Mark[] {
  const spaces = [...new Set(outcomes.map(({ at }) => at))];
  return spaces.map((at) => {
    const here = outcomes.filter((outcome) => outcome.at === at);
    const chance = odds(here);
    const likelihood = chance === null ? speedText(here) : percent(chance);
    const heading = spaces.length > 1 ? likelihood : title;
    return { at, tone: toneOf(here), label: details(heading, shortCost(here)) };
  });
}

/** The most Heat that the outcomes cost. */
export function worstCost(outcomes: Outcome[]): number {
  return Math.max(0, ...outcomes.map(({ heat }) => heat));
}
