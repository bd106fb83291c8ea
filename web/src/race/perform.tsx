import { BURSTS, Sparks } from "../art/bursts";
import type { DriveStyle } from "../board";
import { play, type Sound } from "../browser/sound";
import { isSpeed } from "../cards/symbols";
import type { Event } from "../generated/Event";
import type { Move } from "../generated/Move";
import { t } from "../messages";
import { type Act, adorned, beat, burst, overlay, type Scene, shout } from "./acts";
import { carNumber, driverOf } from "./drivers";
import { chainOf, winnerBefore } from "./flair";
import { itemActFor } from "./itemActs";
import { Combo, Victory } from "./spectacles";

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

/** The sparks of a Spin Boost, as its chain grows. */
const CHAIN_COLOURS = ["#8fe8ff", "#ffd23f", "#ff9433", "#ff8fc2"];

function drive({ seat, to, lane, why, blocked }: Extract<Event, { type: "moved" }>, words?: string): Act {
  const [style, sound, usual] = MOVES[why] ?? ["drive", "drive", ""];
  const cry = words ?? usual;
  const car = carNumber(seat);
  return async ({ board }) => {
    if (why === "spin-out") return board?.spin(car, { at: to, lane });
    play(sound);
    if (cry) board?.float(car, cry, "info");
    await board?.drive(car, { at: to, lane }, { style, shortcut: why === "shortcut" });
    if (blocked > 0) board?.float(car, t("shout-blocked"), "warn");
  };
}

/** Each jump of a chain is bigger, hotter and higher in pitch than the last. */
function spinBoost(event: Extract<Event, { type: "moved" }>, { before }: Scene): Act {
  const chain = chainOf(before) + 1;
  const step = Math.min(chain, 6) - 1;
  const colour = CHAIN_COLOURS[step] ?? "#c9a8ff";
  return adorned(
    drive(event, chain > 1 ? t("spectacle-combo", { chain }) : undefined),
    () => play("combo", { semitones: 3 * step }),
    burst(event.seat, <Sparks colour={colour} />, { size: 1 + 0.2 * step }),
    chain > 1 && overlay("combo", <Combo chain={chain} colour={colour} />, 1500),
  );
}

function crown(seat: number, { race }: Scene): Act {
  return adorned(
    () => undefined,
    () => play("victory"),
    overlay("news", <Victory winner={driverOf(race, seat)} />, 3400),
  );
}

/** How an event is shown and heard; null for one that is not. */
export function actFor(event: Event, scene: Scene): Act | null {
  switch (event.type) {
    case "round-started": {
      const winner = winnerBefore(event.round, scene.coming);
      return winner === undefined ? null : crown(winner, scene);
    }
    case "revealed":
      return beat(300, "flip");
    case "flipped":
      return (event.why === "flip" || event.why === "boost") && isSpeed(event.card)
        ? beat(220, "flip")
        : null;
    case "legend-card-turned":
      return beat(380, "flip");
    case "empowered":
      // The other two are announced as the Legend moves by them.
      return event.ability === "slipstream" || event.ability === "draft"
        ? null
        : shout(event.seat, t("shout-named", { name: t(`ability-${event.ability}`) }), "info", "pick", 300);
    case "picked":
    case "consulted":
      return beat(380, "pick");
    case "moved":
      return event.why === "spin-boost" ? spinBoost(event, scene) : drive(event);
    case "cluttered":
      return shout(event.seat, t("shout-cluttered"), "bad", "hit");
    case "heat-paid":
      return event.heat > 0
        ? shout(
            event.seat,
            t(event.why === "gravel" ? "shout-gravel" : "shout-heat-paid", { heat: event.heat }),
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
      return adorned(
        shout(event.seat, t("shout-finish"), "good", "lap", 700),
        burst(event.seat, BURSTS.confetti(), { size: 1.8 }),
      );
    case "out":
      return shout(event.seat, t("shout-out"), "bad", "hit");
    case "sponsor-gained":
      return event.why === "start" ? null : shout(event.seat, t("shout-sponsor"), "good", "coin");
    default:
      return itemActFor(event, scene);
  }
}
