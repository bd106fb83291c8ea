// What is laid over the whole board for a moment. Each lasts `--time`, and only slides, grows or fades, so it costs no repainting.

import type { JSX } from "preact";
import { BLOT, INK } from "../art/bursts";
import { carColour } from "../art/colours";
import { Face } from "../art/Face";
import { Icon } from "../art/Icon";
import { ItemArt, ItemBoxArt, ItemIcon } from "../art/items";
import { Kart } from "../art/Kart";
import type { ItemInfo } from "../generated/ItemInfo";
import { t } from "../messages";
import { Roundel } from "../ui/Roundel";
import type { Driver } from "./drivers";

/** The pictures that go by before a roulette stops. */
const REEL = 9;

/** What goes by is the same whatever the prize. Without one, it stops on a closed box. */
export function Roulette({ items, prize }: { items: ItemInfo[]; prize?: ItemInfo }): JSX.Element {
  const passing = Array.from({ length: REEL }, (_, stop) => items[stop % items.length]);
  return (
    <div class="roulette" data-prize={prize?.id}>
      <div class="roulette-window">
        <div class="roulette-reel">
          {[prize, ...passing].map((item, stop) => (
            <Icon key={stop}>{item ? <ItemArt item={item} /> : <ItemBoxArt />}</Icon>
          ))}
        </div>
      </div>
      {prize && <b>{t("shout-named", { name: prize.title })}</b>}
    </div>
  );
}

export function Alarm({ item, target }: { item: ItemInfo; target: Driver }): JSX.Element {
  return (
    <>
      <div class="alarm-glow" />
      <div class="newsflash alarm">
        <ItemIcon item={item} />
        <b class="display">{t("spectacle-alarm", target)}</b>
        <Roundel colour={target.colour} number={target.number} />
        <Face character={target.character} mood="worried" />
      </div>
    </>
  );
}

const BLOTS = [
  { left: "4%", top: "2%", scale: 1.1, rotate: "14deg" },
  { left: "62%", top: "30%", scale: 1.25, rotate: "-18deg" },
  { left: "26%", top: "52%", scale: 0.7, rotate: "-6deg" },
  { left: "46%", top: "-14%", scale: 0.55, rotate: "30deg" },
];

export function Splat(): JSX.Element {
  return (
    <>
      {BLOTS.map((style, index) => (
        <div key={index} class="blot" style={{ ...style, "--index": index }}>
          <svg viewBox="-34 -34 68 68" aria-hidden="true">
            <path
              d={`${BLOT}M25 19a3 3 0 1 0 .1 0M-27-25a2.5 2.5 0 1 0 .1 0M-27 22a2 2 0 1 0 .1 0`}
              fill={INK}
            />
            <path d="M-10-3Q-8-8-3-9" fill="none" stroke="#8f7dff" stroke-width="2" stroke-linecap="round" />
          </svg>
        </div>
      ))}
    </>
  );
}

export function Flash(): JSX.Element {
  return (
    <div class="flash">
      <svg viewBox="0 0 100 100" preserveAspectRatio="xMidYMin meet" aria-hidden="true">
        <path d="M52-2H72L58 26 70 27 53 55 63 56 33 99 44 64 33 63 47 36 36 35ZM14-2H23L16 17 23 18 3 46 10 24 4 23ZM88-2H96L93 14 100 16 85 40 89 21 83 19Z" />
      </svg>
    </div>
  );
}

/** The edges redden, and the board shakes under it. */
export function Jolt(): JSX.Element {
  return <div class="jolt" />;
}

export function Combo({ chain, colour }: { chain: number; colour: string }): JSX.Element {
  return (
    <div class="combo display" style={{ "--chain": chain, color: colour }}>
      <b>{t("spectacle-combo", { chain })}</b>
      {t("shout-spin-boost")}
    </div>
  );
}

const STREAMERS = Array.from({ length: 24 }, (_, piece) => (
  <span
    key={piece}
    class="streamer"
    style={{
      left: `${(piece * 37) % 100}%`,
      background: carColour(piece % 9).fill,
      "--index": (piece * 7) % 12,
    }}
  />
));

export function Victory({ winner }: { winner: Driver }): JSX.Element {
  return (
    <>
      {STREAMERS}
      <div class="newsflash victory">
        <Kart {...winner} mood="triumphant" boosting />
        <b class="display">{t("finish-winner", { ...winner, of: "race" })}</b>
      </div>
    </>
  );
}
