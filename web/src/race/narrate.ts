import { cardName } from "../cards/CardView";
import { isSpeed } from "../cards/symbols";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { RaceInfo } from "../generated/RaceInfo";
import { collected, itemOf, mention, withPower } from "../guide/items";
import { t, type Values } from "../messages";
import { driverOf, otherDriver } from "./drivers";
import { hazardOf } from "./items";

/** What the log tells of. */
export type Deed = Event | Extract<Entry, { type: "hint" }>;

/** Like deeds in a row, which make one sentence. */
type Run = [first: Deed, ...rest: Deed[]];

/** A message of `log.ftl`, less the values that say whom it is about. */
type Wording = [code: string, values?: Values];

/** What one driver did before another did anything. */
export interface Line {
  seat: number;
  sentences: { deeds: Run; wording: Wording }[];
}

/** Round 0 is what comes before the start. */
export interface Chapter {
  round: number;
  lines: Line[];
}

type Of<T extends Event["type"]> = Extract<Event, { type: T }>;

function move({ from, to, lane, blocked, why }: Of<"moved">, run: Deed[]): Wording | null {
  if (lane < 0 && to > from) return ["log-moved-to-verge", { distance: to - from, why }];
  if (why === "spin-out" || (why === "legend" && blocked === 0)) return null;
  const jumps = run.flatMap((deed) => (deed.type === "moved" ? deed.to - deed.from : []));
  const distance = jumps.length > 1 ? jumps : to - from + blocked;
  return [`log-moved-${why === "legend" ? "cards" : why}`, { distance, blocked, jumps: jumps.length }];
}

function aim({ seat, item, target }: Of<"aimed">, run: Deed[], race: RaceInfo): Wording {
  const targets = run.flatMap((deed) =>
    deed.type === "aimed" && deed.target !== null ? t("driver-other", otherDriver(race, deed.target)) : [],
  );
  const code = target === null ? "log-missed" : target === seat ? "log-aimed-at-self" : "log-aimed";
  return [code, { item: mention(itemOf(race, item)), targets }];
}

/** The sentence for a run of deeds that ends with `deed`; null if it goes without saying. */
function word(deed: Deed, run: Deed[], race: RaceInfo): Wording | null {
  switch (deed.type) {
    case "revealed": {
      const inked = deed.ink ? [t("log-inked-card", { card: cardName(deed.ink) })] : [];
      return ["log-revealed", { cards: [...deed.cards.map(cardName), ...inked].join(" + ") }];
    }
    case "flipped": {
      const cards = run.flatMap((one) => (one.type === "flipped" ? cardName(one.card) : []));
      if (deed.why === "scrap") return ["log-scrapped", { cards }];
      return deed.why === "flip" && isSpeed(deed.card)
        ? ["log-flipped", { cards, count: cards.length }]
        : null;
    }
    case "moved":
      return move(deed, run);
    case "heat-paid":
      return deed.heat > 0 ? ["log-heat-paid", deed] : null;
    case "corner-taken":
      return [deed.heat < deed.cost ? "log-corner-unpaid" : "log-corner", deed];
    case "out":
      return [deed.retired ? "log-retired" : "log-out"];
    case "aimed":
      return aim(deed, run, race);
    case "averted":
      return [deed.by ? "log-fended-off" : "log-escaped", { item: mention(itemOf(race, deed.item)) }];
    case "stolen":
      return deed.from === null ? ["log-stole-nothing"] : ["log-stole", otherDriver(race, deed.from)];
    case "banana-dropped":
      return [
        deed.space === null ? "log-banana-lost" : "log-banana-dropped",
        { hazard: hazardOf(race).hazard },
      ];
    case "banana-held":
      return ["log-banana-held", { hazard: hazardOf(race).hazard }];
    case "coin-banked": {
      const item = collected(race);
      return ["log-coin-banked", { item: item && mention(item, 1) }];
    }
    case "bullet-given": {
      const item = withPower(race, "bullet");
      return ["log-bullet-given", { item: item && mention(item) }];
    }
    case "legend-paced": {
      const { pace, top_speed: speed, diamond, distance, ability = "none" } = deed;
      return [`log-legend-${pace.type}`, { ...pace, speed, diamond, distance, ability }];
    }
    case "empowered":
      return ["log-empowered", { rival: deed.rival, ability: t(`ability-${deed.ability}`) }];
    case "sponsor-gained":
      return deed.why === "start" ? null : [`log-sponsor-${deed.why}`];
    case "hint":
      return ["log-hint"];
    case "item-used":
    case "hit":
    case "item-lost":
      return [`log-${deed.type}`, { item: mention(itemOf(race, deed.item)) }];
    case "inked":
    case "picked":
    case "gave-up":
    case "card-unpaid":
    case "played-direct":
    case "refreshed":
      return [`log-${deed.type}`, { card: cardName(deed.card) }];
    case "cluttered":
    case "cooled":
    case "spun-out":
    case "discarded":
    case "finished":
    case "item-drawn":
    case "slowed":
    case "stressed":
    case "shortcut-declared":
    case "mulligan":
    case "reduced":
    case "supercooled":
    case "salvaged":
    case "heat-lost":
    case "consulted":
    case "consoled":
    case "impeding":
      return [`log-${deed.type}`, deed];
    default:
      return null;
  }
}

/** Whether `deed` goes into the sentence that `first` began. */
function continues(first: Deed, deed: Deed): boolean {
  if (deed.type === "aimed") return first.type === "aimed";
  if (deed.type === "flipped") return first.type === "flipped" && first.why === deed.why;
  return (
    deed.type === "moved" && first.type === "moved" && deed.why === "spin-boost" && first.why === deed.why
  );
}

/** The round in which some events begin, given the one in which they end. */
export function firstRound(events: readonly Deed[], lastRound: number): number {
  const next = events.find((event) => event.type === "round-started");
  return next ? next.round - 1 : lastRound;
}

/** A race in plain words: a chapter for each round, and a line for each run of one driver's deeds. */
export function narrate(deeds: readonly Deed[], race: RaceInfo, fromRound = 0): Chapter[] {
  let chapter: Chapter = { round: fromRound, lines: [] };
  const chapters = [chapter];
  for (const deed of deeds) {
    if (deed.type === "round-started") {
      chapter = { round: deed.round, lines: [] };
      chapters.push(chapter);
    }
    if (!("seat" in deed)) continue;
    const last = chapter.lines.at(-1);
    const line = last?.seat === deed.seat ? last : { seat: deed.seat, sentences: [] };
    const before = line.sentences.at(-1)?.deeds;
    const run: Run = before && continues(before[0], deed) ? [...before, deed] : [deed];
    const wording = word(deed, run, race);
    if (!wording) continue;
    if (line !== last) chapter.lines.push(line);
    if (run.length > 1) line.sentences.pop();
    // Aiming an item says that it was used.
    if (deed.type === "aimed")
      line.sentences = line.sentences.filter(({ deeds }) => deeds[0].type !== "item-used");
    line.sentences.push({ deeds: run, wording });
  }
  return chapters.filter(({ lines }) => lines.length > 0);
}

/** A line's messages, each with the deed that it begins with. */
export function sentences(line: Line, race: RaceInfo): { code: string; values: Values; deed: Deed }[] {
  const { name, you } = driverOf(race, line.seat);
  return line.sentences.map(({ deeds: [deed], wording: [code, values] }, index) => ({
    code,
    values: { ...values, name, who: you ? "you" : index > 0 ? "same" : "named" },
    deed,
  }));
}

export function spoken(line: Line, race: RaceInfo): string {
  return sentences(line, race)
    .map(({ code, values }) => t(code, values))
    .join(" ");
}
