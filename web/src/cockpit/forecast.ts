import type { Mark, Tone } from "../board";
import type { Outcome } from "../generated/Outcome";
import type { RaceInfo } from "../generated/RaceInfo";
import { percent, span, t, type Values } from "../messages";
import { hazardOf } from "../race/items";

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

/** A message about something that happens in all of the outcomes or in some. */
function when(
  outcomes: Outcome[],
  happens: (outcome: Outcome) => boolean | undefined,
  code: string,
  values?: Values,
): string | null {
  const cases = outcomes.filter(happens);
  if (cases.length === 0) return null;
  if (cases.length === outcomes.length) return t(code, { ...values, odds: "certain" });
  const chance = odds(cases);
  return t(code, {
    ...values,
    ...(chance === null ? { odds: "unknown" } : { odds: "known", percent: percent(chance) }),
  });
}

/** Short notes side by side: "pay 2 Heat · get an item". */
export const details = (...notes: (string | false | null | undefined)[]): string =>
  notes.filter(Boolean).join(" · ");

export function speedText(outcomes: Outcome[]): string {
  return span(outcomes.map(({ speed }) => speed));
}

/** The cost of a choice, and what else would come of it. */
export function effects(outcomes: Outcome[], race: RaceInfo): string {
  if (stalls(outcomes)) return t("outcome-cluttered");
  const heat = outcomes.filter((outcome) => !spins(outcome)).map(({ heat }) => heat);
  return details(
    heat.some((paid) => paid > 0) && t("outcome-heat", { heat: span(heat) }),
    when(outcomes, spins, "outcome-spin-out"),
    when(outcomes, ({ spoiled }) => spoiled, "outcome-spoiled"),
    when(outcomes, ({ unpaid }) => unpaid, "outcome-unpaid"),
    when(outcomes, ({ banana }) => banana, "outcome-banana", { hazard: hazardOf(race).hazard }),
    when(outcomes, ({ shortcut }) => shortcut, "outcome-shortcut"),
    when(outcomes, ({ finishes }) => finishes, "outcome-finish"),
    when(outcomes, ({ sponsors = 0 }) => sponsors > 0, "outcome-sponsor"),
    outcomes.length > 0 && outcomes.every(({ draws_item }) => draws_item) && t("outcome-item"),
  );
}

/** As `effects`, but a move without any says that it is free. */
export function consequences(outcomes: Outcome[], race: RaceInfo): string {
  return outcomes.length > 0 ? effects(outcomes, race) || t("outcome-free") : "";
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
