import { itemInfo } from "../api/catalog";
import { cardName } from "../cards/CardView";
import { isSpeed } from "../cards/symbols";
import type { Cost } from "../generated/Cost";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { Item } from "../generated/Item";
import type { RaceInfo } from "../generated/RaceInfo";
import { count } from "../ui/words";
import { conjugate, driverOf, mention } from "./drivers";

/** What the log tells of. */
export type Deed = Event | Extract<Entry, { type: "hint" }>;

/** One thing that a driver did, as the words that follow their name. */
export interface Phrase {
  text: string;
  event: Deed;
}

interface Line {
  seat: number;
  phrases: Phrase[];
}

/** Round 0 is what comes before the start. */
export interface Chapter {
  round: number;
  lines: Line[];
}

type Of<T extends Event["type"]> = Extract<Event, { type: T }>;

const COSTS: Record<Cost, string> = {
  shift: "to shift",
  boost: "to boost",
  card: "for an upgrade",
  mulligan: "for it",
};
const NAMED_ALONE: Partial<Record<Item, string>> = {
  lightning: "lightning",
  ink: "ink",
  "bullet-bill": "Bullet Bill",
  coin: "three coins",
};

/** An item in a sentence: "a red shell", "lightning". */
export function anItem(item: Item): string {
  return NAMED_ALONE[item] ?? `a ${itemInfo(item).name.toLowerCase()}`;
}

function move({ from, to, blocked, why }: Of<"moved">): string | null {
  const distance = to - from + blocked;
  const phrase = {
    cards: `drive ${distance}`,
    legend: blocked > 0 ? `drive ${distance}` : null,
    adrenaline: "use adrenaline for 1 more",
    boost: `boost ${distance} further`,
    direct: `drive ${distance} more`,
    accelerate: `accelerate ${distance} further`,
    draft: `draft ${distance} closer`,
    slipstream: `slipstream ${distance} further`,
    "spin-boost": `take a Spin Boost of ${distance}`,
    shortcut: "take the shortcut",
    spoiled: "miss the shortcut because of the hit, and must stop at the corner in gear 1",
    "bullet-bill": `ride it ${count(distance, "space")} to the corner`,
    "spin-out": null,
  }[why];
  return phrase && blocked > 0 ? `${phrase} (${count(blocked, "space")} lost in traffic)` : phrase;
}

function legendPace({ pace, top_speed, diamond, distance }: Of<"legend-paced">): string {
  switch (pace.type) {
    case "flat-out":
      return `have a clear run before the Legends line: top speed ${top_speed}`;
    case "approach": {
      const where =
        diamond > 0 ? `${diamond} short of the corner (its diamond)` : "right at the corner (diamond 0)";
      return `move ${distance}: from before the Legends line, top speed ${top_speed} is too fast, so it stops ${where}`;
    }
    case "cornering":
      return `move ${distance}: past the Legends line, that is limit ${pace.limit} plus diamond ${diamond}`;
    case "held-back":
      return `move ${distance}: limit ${pace.limit} plus diamond ${diamond} would cross another corner, so it stops before it`;
  }
}

/** An event as a phrase that starts with its verb's plain form; null if it goes without saying. */
function phrase(event: Deed, race: RaceInfo, verb: (plain: string) => string): string | null {
  switch (event.type) {
    case "revealed": {
      const cards = [...event.cards.map(cardName), ...(event.ink ? [`an inked ${cardName(event.ink)}`] : [])];
      return `play ${cards.join(" + ")}`;
    }
    case "cluttered":
      return "stall with a cluttered hand";
    case "flipped":
      if (event.why === "scrap") return `scrap ${cardName(event.card)}`;
      return event.why === "flip" && isSpeed(event.card) ? `flip a ${event.card}` : null;
    case "moved":
      return move(event);
    case "heat-paid":
      return event.heat > 0 ? `pay ${event.heat} Heat ${COSTS[event.why]}` : null;
    case "cooled":
      return `cool ${event.heat} Heat`;
    case "corner-taken": {
      const corner = `take the corner at ${event.speed}, limit ${event.limit}`;
      if (event.heat < event.cost) return `${corner}: cannot pay ${event.cost} Heat`;
      return event.heat > 0 ? `${corner}: ${verb("pay")} ${event.heat} Heat` : corner;
    }
    case "spun-out":
      return `spin out and ${verb("take")} ${event.stress} Stress`;
    case "discarded":
      return `discard ${count(event.count, "card")}`;
    case "finished":
      return "cross the finish line";
    case "out":
      return event.retired ? "retire" : "be out of the race";
    case "item-drawn":
      return "pick up an item";
    case "coin-banked":
      return "bank a coin";
    case "item-used":
      return `use ${anItem(event.item)}`;
    case "aimed": {
      const target = event.target === null ? "nobody" : mention(race, event.target);
      return `aim ${anItem(event.item)} at ${event.target === event.seat ? `the leader: ${target}` : target}`;
    }
    case "averted":
      return `${event.by ? "fend off" : "escape"} ${anItem(event.item)}`;
    case "hit":
      return `be hit by ${anItem(event.item)}`;
    case "slowed":
      return `slow from ${event.from} to ${event.to}`;
    case "item-lost":
      return `lose ${anItem(event.item)} to the lightning`;
    case "stolen":
      return event.from === null
        ? "find nothing to steal"
        : `steal an item from ${mention(race, event.from)}`;
    case "inked":
      return `be inked, and must play a ${cardName(event.card)}`;
    case "banana-dropped":
      return event.space === null ? "find nowhere to leave the banana" : "leave the banana on the road";
    case "banana-held":
      return "stop on a banana";
    case "bullet-given":
      return "get Bullet Bill for being lapped";
    case "shortcut-declared":
      return `go for the shortcut, which needs speed ${event.need}`;
    case "picked":
      return `take ${cardName(event.card)}`;
    case "gave-up":
      return `give up ${cardName(event.card)}`;
    case "mulligan":
      return "draw a new hand";
    case "card-unpaid":
      return `fail to pay for ${cardName(event.card)}`;
    case "played-direct":
      return `play ${cardName(event.card)} from the hand`;
    case "reduced":
      return `shed ${event.count} Stress`;
    case "supercooled":
      return `supercool ${event.heat} Heat`;
    case "salvaged":
      return "salvage a card";
    case "refreshed":
      return `put ${cardName(event.card)} back on the deck`;
    case "legend-paced":
      return legendPace(event);
    case "sponsor-gained":
      return { start: null, press: "impress the press: a sponsor card", event: "gain a sponsor card" }[
        event.why
      ];
    case "hint":
      return "ask the coach for a hint";
    case "heat-lost":
      return "lose a Heat card for good";
    default:
      return null;
  }
}

/** What a run of like events has in common, for those that come in runs. */
function runOf(event: Deed): string | null {
  if (event.type === "flipped") return event.why;
  return event.type === "moved" && event.why === "spin-boost" ? event.why : null;
}

function addPhrase(phrases: Phrase[], next: Phrase): void {
  const last = phrases.at(-1);
  // Aiming an item says that it was used.
  const used =
    next.event.type === "aimed" ? phrases.findIndex(({ event }) => event.type === "item-used") : -1;
  if (used >= 0) {
    phrases[used] = next;
  } else if (last && runOf(next.event) && runOf(next.event) === runOf(last.event)) {
    last.text += `, ${next.text.replace(/^\w+ (a Spin Boost of )?/, (_, jump) => (jump ? "then " : ""))}`;
  } else {
    phrases.push(next);
  }
}

/** The round in which some events begin, given the one in which they end. */
export function firstRound(events: readonly Deed[], lastRound: number): number {
  const next = events.find((event) => event.type === "round-started");
  return next ? next.round - 1 : lastRound;
}

/** A race in plain words: a chapter for each round, and a line for each run of one driver's events. */
export function narrate(events: readonly Deed[], race: RaceInfo, fromRound = 0): Chapter[] {
  let chapter: Chapter = { round: fromRound, lines: [] };
  const chapters = [chapter];
  for (const event of events) {
    if (event.type === "round-started") {
      chapter = { round: event.round, lines: [] };
      chapters.push(chapter);
    }
    if (!("seat" in event)) continue;
    const verb = (plain: string): string => conjugate(driverOf(race, event.seat).name, plain);
    const text = phrase(event, race, verb)?.replace(/^\w+/, verb);
    if (!text) continue;
    if (chapter.lines.at(-1)?.seat !== event.seat) chapter.lines.push({ seat: event.seat, phrases: [] });
    const phrases = chapter.lines.at(-1)?.phrases ?? [];
    addPhrase(phrases, { text, event });
  }
  return chapters.filter(({ lines }) => lines.length > 0);
}

export function sentence({ seat, phrases }: Line, race: RaceInfo): string {
  return `${driverOf(race, seat).name} ${phrases.map(({ text }) => text).join("; ")}.`;
}
