import type { Mark } from "../board";
import type { Outcome } from "../generated/Outcome";
import { details, percent, span, t } from "../messages";
import { odds, spins, toneOf } from "./outcomes";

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
