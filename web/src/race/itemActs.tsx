import { BURSTS, type Burst } from "../art/bursts";
import { ItemArt, ItemBoxArt } from "../art/items";
import { play, type Sound } from "../browser/sound";
import type { Event } from "../generated/Event";
import type { ItemInfo } from "../generated/ItemInfo";
import { collected, inPlay, itemOf } from "../guide/items";
import { t } from "../messages";
import { type Act, adorned, burst, overlay, type Scene, shout } from "./acts";
import { carNumber, driverOf } from "./drivers";
import { type Flair, flairOf, isAlarming, isHeavy, prizeOf } from "./flair";
import { hazardOf } from "./items";
import { Alarm, Flash, Jolt, Roulette, Splat } from "./spectacles";

const FLAIRS: Record<Flair, [sound: Sound, burst?: Burst, size?: number]> = {
  flash: ["zap", "bolts"],
  shockwave: ["horn", "shockwave", 2],
  phantom: ["phantom", "mist"],
  sparkle: ["sparkle", "stars", 1.3],
  coins: ["coin", "coins"],
  rush: ["boost", "flames"],
  chill: ["cool", "frost"],
  plain: ["pick"],
};

/** However fast the race is shown, flashes are at least this far apart, for those whom a flicker harms. */
const FLASH_MS = 1200;

function fly(
  item: ItemInfo | undefined,
  from: number,
  to?: { car: number } | { at: number },
  sound: Sound = "throw",
): Act {
  return ({ board }) => {
    play(sound);
    return board?.fly(item ? <ItemArt item={item} /> : <ItemBoxArt />, carNumber(from), to);
  };
}

function use(seat: number, item: ItemInfo): Act {
  const flair = flairOf(item);
  const [sound, art, size] = FLAIRS[flair];
  return adorned(
    shout(seat, t("shout-named", { name: item.title }), "info", sound),
    art && burst(seat, BURSTS[art](), { size }),
    flair === "flash" && overlay("flash", <Flash />, FLASH_MS, { steady: true }),
  );
}

function aim({ seat, item: id, target }: Extract<Event, { type: "aimed" }>, { race }: Scene): Act {
  const item = itemOf(race, id);
  if (target === null) return fly(item, seat);
  const alarming = isAlarming(item);
  return adorned(
    fly(item, seat, { car: carNumber(target) }, alarming ? "alarm" : "throw"),
    burst(target, BURSTS.sights(), { closing: true, size: alarming ? 1.3 : 0.9 }),
    alarming && overlay("news", <Alarm item={item} target={driverOf(race, target)} />, 1900),
  );
}

function hit(seat: number, item: ItemInfo, { viewers }: Scene): Act {
  const heavy = isHeavy(item);
  return adorned(
    shout(seat, t("shout-hit", { hit: item.hit }), "bad", heavy ? "blast" : "hit", 600),
    ({ board }) => board?.knock(carNumber(seat), heavy ? 2 : 1),
    burst(seat, BURSTS.impact(), { size: heavy ? 1.9 : 1.2 }),
    (heavy || viewers.includes(seat)) && overlay("jolt", <Jolt />, 700, { steady: true }),
  );
}

/** A box bursts for everyone, and those who drive at this screen get a roulette. */
function openBox(seat: number, text: string, prize: ItemInfo | undefined, { race, viewers }: Scene): Act {
  const own = viewers.includes(seat);
  const open = prize?.collect ? "coin" : "item";
  return adorned(
    shout(seat, text, prize?.collect ? "good" : "info", own ? "roulette" : open, 250),
    burst(seat, BURSTS.shards()),
    own && overlay("roulette", <Roulette items={inPlay(race, race.game.options)} prize={prize} />, 1900),
  );
}

/** How an event of Super Kart Mode's items is shown and heard; null for any other. */
export function itemActFor(event: Event, scene: Scene): Act | null {
  const { race, viewers, next } = scene;
  switch (event.type) {
    case "item-drawn": {
      const prize = prizeOf(event.seat, viewers, next);
      return openBox(event.seat, t("shout-item"), prize === undefined ? prize : itemOf(race, prize), scene);
    }
    case "coin-banked": {
      const coin = collected(race);
      return openBox(event.seat, t("shout-banked", { name: coin?.title }), coin, scene);
    }
    case "bullet-given":
      return shout(event.seat, t("shout-item"), "info", "item", 250);
    case "item-used":
      return use(event.seat, itemOf(race, event.item));
    case "aimed":
      return aim(event, scene);
    case "stolen":
      return event.from === null ? null : fly(undefined, event.from, { car: carNumber(event.seat) });
    case "banana-dropped":
      return event.space === null ? null : fly(hazardOf(race).item, event.seat, { at: event.space });
    case "averted":
      return event.by
        ? adorned(shout(event.seat, t("shout-shielded"), "good", "block"), burst(event.seat, BURSTS.shield()))
        : null;
    case "hit":
      return hit(event.seat, itemOf(race, event.item), scene);
    case "stressed":
      return shout(event.seat, t("shout-stressed", event), "bad");
    case "item-lost":
      return adorned(
        shout(event.seat, t("shout-item-lost"), "bad", undefined, 150),
        burst(event.seat, BURSTS.bolts()),
      );
    case "inked":
      return adorned(
        shout(event.seat, t("shout-inked"), "bad", "splat", 120),
        burst(event.seat, BURSTS.blots()),
        (viewers.length === 0 || viewers.includes(event.seat)) &&
          overlay("splat", <Splat />, 1400, { steady: true }),
      );
    case "banana-held":
      return adorned(shout(event.seat, t("shout-hazard"), "warn", "spin"), ({ board }) =>
        board?.knock(carNumber(event.seat), 0),
      );
    default:
      return null;
  }
}
