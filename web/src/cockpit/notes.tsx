import type { JSX } from "preact";
import { ItemBoxIcon, ItemIcon } from "../art/items";
import { SymbolIcon, type SymbolName } from "../art/symbols";
import type { Tone } from "../board";
import type { Outcome } from "../generated/Outcome";
import type { RaceInfo } from "../generated/RaceInfo";
import { details, percent, span, t, type Values } from "../messages";
import { hazardOf } from "../race/items";
import { odds, spins, stalls } from "./outcomes";

/** One thing that would come of a choice. */
export interface Note {
  text: string;
  /** What is left of `text` beside the icon, where room is short. */
  brief?: string;
  icon?: JSX.Element;
  tone?: Tone;
}

type Maybe = Note | false | null | undefined;

export const notes = (...all: Maybe[]): Note[] => all.filter((one) => !!one);

export const isCost = ({ tone }: Note): boolean => tone === "warn" || tone === "bad";

export const inWords = (all: Note[]): string => details(...all.map(({ text }) => text));

/** From a message with a `.brief`. */
export function note(code: string, icon?: SymbolName | JSX.Element, values?: Values, tone?: Tone): Note {
  return {
    text: t(code, values),
    brief: t(`${code}.brief`, values),
    icon: typeof icon === "string" ? <SymbolIcon symbol={icon} /> : icon,
    tone,
  };
}

/** The cost of a choice, and what else would come of it. */
export function effects(outcomes: Outcome[], race: RaceInfo): Note[] {
  if (stalls(outcomes)) return [{ text: t("outcome-cluttered"), tone: "bad" }];
  const { item, hazard } = hazardOf(race);
  const when = (
    happens: (outcome: Outcome) => boolean | undefined,
    code: string,
    icon: Parameters<typeof note>[1],
    tone: Tone,
  ): Maybe => {
    const cases = outcomes.filter(happens);
    if (cases.length === 0) return null;
    const chance = odds(cases);
    const known = chance === null ? { odds: "unknown" } : { odds: "known", percent: percent(chance) };
    const values = { hazard, ...(cases.length === outcomes.length ? { odds: "certain" } : known) };
    const plain = note(code, icon, values, tone);
    return { ...plain, brief: t("outcome-likely", { ...values, what: plain.brief }) };
  };
  const heat = outcomes.filter((outcome) => !spins(outcome)).map(({ heat }) => heat);
  return notes(
    heat.some((paid) => paid > 0) && note("outcome-heat", "heat", { heat: span(heat) }, "warn"),
    when(spins, "outcome-spin-out", "spin", "bad"),
    when(({ spoiled }) => spoiled, "outcome-spoiled", "shortcut", "bad"),
    when(({ unpaid }) => unpaid, "outcome-unpaid", "heat", "bad"),
    when(({ banana }) => banana, "outcome-banana", item && <ItemIcon item={item} />, "warn"),
    when(({ gravel }) => gravel, "outcome-gravel", "gravel", "warn"),
    when(({ shortcut }) => shortcut, "outcome-shortcut", "shortcut", "good"),
    when(({ finishes }) => finishes, "outcome-finish", "flag", "good"),
    when(({ sponsors = 0 }) => sponsors > 0, "outcome-sponsor", "sponsor", "good"),
    outcomes.length > 0 &&
      outcomes.every(({ draws_item }) => draws_item) &&
      note("outcome-item", <ItemBoxIcon />),
  );
}

/** As `effects`, but a move that costs no Heat and risks nothing says that it is free. */
export function consequences(outcomes: Outcome[], race: RaceInfo): Note[] {
  const all = effects(outcomes, race);
  const free = outcomes.length > 0 && !all.some(isCost);
  return notes(free && { text: t("outcome-free"), tone: "good" }, ...all);
}

/** Notes side by side. `briefly`, their words are left to screen readers. */
export function Notes({ all, briefly }: { all: Note[]; briefly?: boolean }): JSX.Element {
  return (
    <span class={briefly ? "notes brief" : "notes"}>
      {all.map(({ text, brief = text, icon, tone = "" }, index) => (
        <>
          {index > 0 && <span class={briefly ? "sr-only" : undefined}> · </span>}
          <span key={text} class={`note ${tone}`}>
            {icon}
            {briefly && brief !== text ? (
              <>
                <span aria-hidden="true">{brief}</span>
                <span class="sr-only">{text}</span>
              </>
            ) : (
              text
            )}
          </span>
        </>
      ))}
    </span>
  );
}
