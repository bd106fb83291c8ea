import { ItemArt, ItemBoxArt } from "../art/items";
import type { BoardHandle, DriveStyle, Tone } from "../board";
import { play, type Sound } from "../browser/sound";
import { isSpeed } from "../cards/symbols";
import type { Event } from "../generated/Event";
import type { ItemInfo } from "../generated/ItemInfo";
import type { Move } from "../generated/Move";
import type { RaceInfo } from "../generated/RaceInfo";
import { collected, itemOf } from "../guide/items";
import { t } from "../messages";
import { carNumber } from "./drivers";
import { hazardOf } from "./items";

/** Where events are acted out. */
interface Theatre {
  board: BoardHandle | null;
  /** Waits this long at normal speed, or until the animation is skipped. */
  pause(ms: number): Promise<void>;
}

type Act = (theatre: Theatre) => Promise<unknown> | undefined;

const MOVES: Partial<Record<Move, [style: DriveStyle, sound: Sound, cry: string]>> = {
  boost: ["boost", "boost", t("shout-boost")],
  adrenaline: ["boost", "whoosh", t("shout-adrenaline")],
  accelerate: ["boost", "boost", t("shout-accelerate")],
  slipstream: ["slipstream", "whoosh", t("shout-slipstream")],
  draft: ["slipstream", "whoosh", t("shout-draft")],
  "spin-boost": ["spin-boost", "whoosh", t("shout-spin-boost")],
  shortcut: ["boost", "boost", t("shout-shortcut")],
  "bullet-bill": ["bullet", "boost", ""],
};

/** An item sounds like the most striking thing that it does. */
function soundOf({ powers, collect, shield, bonus }: ItemInfo): Sound {
  if (powers.includes("storm") || powers.includes("disarm")) return "zap";
  if (powers.includes("parry")) return "horn";
  if (collect) return "coin";
  if (shield === "star") return "item";
  return bonus > 0 ? "boost" : "pick";
}

/** The words float on while the next event starts. */
function shout(seat: number, text: string, tone: Tone, sound?: Sound, ms = 420): Act {
  return ({ board, pause }) => {
    if (sound) play(sound);
    board?.float(carNumber(seat), text, tone);
    return pause(ms);
  };
}

function beat(ms: number, sound: Sound): Act {
  return ({ pause }) => {
    play(sound);
    return pause(ms);
  };
}

function drive({ seat, to, lane, why, blocked }: Extract<Event, { type: "moved" }>): Act {
  const [style, sound, cry] = MOVES[why] ?? ["drive", "drive", ""];
  const car = carNumber(seat);
  return async ({ board }) => {
    if (why === "spin-out") return board?.spin(car, { at: to, lane });
    play(sound);
    if (cry) board?.float(car, cry, "info");
    await board?.drive(car, { at: to, lane }, { style, shortcut: why === "shortcut" });
    if (blocked > 0) board?.float(car, t("shout-blocked"), "warn");
  };
}

function fly(item: ItemInfo | undefined, from: number, to?: { car: number } | { at: number }): Act {
  return ({ board }) => {
    play("throw");
    return board?.fly(item ? <ItemArt item={item} /> : <ItemBoxArt />, carNumber(from), to);
  };
}

/** How an event is shown and heard; null for one that takes no time. */
export function actFor(event: Event, race: RaceInfo): Act | null {
  switch (event.type) {
    case "revealed":
      return beat(300, "flip");
    case "flipped":
      return (event.why === "flip" || event.why === "boost") && isSpeed(event.card)
        ? beat(220, "flip")
        : null;
    case "picked":
      return beat(380, "pick");
    case "moved":
      return drive(event);
    case "cluttered":
      return shout(event.seat, t("shout-cluttered"), "bad", "hit");
    case "heat-paid":
      return event.heat > 0
        ? shout(
            event.seat,
            t("shout-heat-paid", { heat: event.heat }),
            "warn",
            "heat",
            event.why === "shift" ? 120 : 420,
          )
        : null;
    case "corner-taken":
      return event.heat > 0
        ? shout(event.seat, t("shout-heat-paid", { heat: event.heat }), "warn", "heat")
        : null;
    case "cooled":
    case "supercooled":
      return shout(event.seat, t("shout-cooled", { heat: event.heat }), "good", "cool", 300);
    case "spun-out":
      return shout(event.seat, t("shout-spin-out"), "bad", "spin", 100);
    case "finished":
      return shout(event.seat, t("shout-finish"), "good", "lap", 700);
    case "out":
      return shout(event.seat, t("shout-out"), "bad", "hit");
    case "item-drawn":
    case "bullet-given":
      return shout(event.seat, t("shout-item"), "info", "item", 250);
    case "coin-banked":
      return shout(event.seat, t("shout-banked", { name: collected(race)?.title }), "good", "coin", 250);
    case "item-used": {
      const item = itemOf(race, event.item);
      return shout(event.seat, t("shout-named", { name: item.title }), "info", soundOf(item));
    }
    case "aimed":
      return fly(
        itemOf(race, event.item),
        event.seat,
        event.target === null ? undefined : { car: carNumber(event.target) },
      );
    case "stolen":
      return event.from === null ? null : fly(undefined, event.from, { car: carNumber(event.seat) });
    case "banana-dropped":
      return event.space === null ? null : fly(hazardOf(race).item, event.seat, { at: event.space });
    case "averted":
      return event.by ? shout(event.seat, t("shout-shielded"), "good", "block") : null;
    case "hit":
      return (theatre) => {
        theatre.board?.shake(carNumber(event.seat));
        return shout(
          event.seat,
          t("shout-hit", { hit: itemOf(race, event.item).hit }),
          "bad",
          "hit",
          600,
        )(theatre);
      };
    case "stressed":
      return shout(event.seat, t("shout-stressed", event), "bad");
    case "item-lost":
      return shout(event.seat, t("shout-item-lost"), "bad", undefined, 150);
    case "inked":
      return shout(event.seat, t("shout-inked"), "bad", "flip", 120);
    case "banana-held":
      return shout(event.seat, t("shout-hazard"), "warn", "spin");
    case "sponsor-gained":
      return event.why === "start" ? null : shout(event.seat, t("shout-sponsor"), "good", "coin");
    default:
      return null;
  }
}
