// For tests: as much of a race as showing it needs.

import { track } from "../board/fixtures";
import type { CarView } from "../generated/CarView";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { ItemInfo } from "../generated/ItemInfo";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";

export const RACE = {
  drivers: ["You", "Ada"].map((name, colour) => ({ name, colour })),
  game: { track: track() },
} as RaceInfo;

/** A car at each of `spaces`. */
export function viewOf(round: number, ...spaces: number[]): PublicView {
  const usual: Partial<CarView> = { lane: 0, gear: 1, finish: 80, status: { type: "racing" }, incoming: [] };
  const car = (at: number, seat: number) => ({ ...usual, at, place: seat + 1 }) as CarView;
  return { round, stage: { type: "planning" }, order: [], cars: spaces.map(car), bananas: [], market: [] };
}

/** A variant's item, which does only what `keys` say. */
export function itemWith(id: string, keys: Partial<ItemInfo>): ItemInfo {
  const numbers = { a: 1, b: 1, hit: 0, hit_heat: 0, hit_stress: 0, bonus: 0, cooldown: 0, limit: 0 };
  const title = { code: "verbatim", values: { text: id } };
  return { id, title, ...numbers, aim: null, within: null, powers: [], ...keys } as ItemInfo;
}

export const logged = (n: number, event: Event): Entry => ({ n, type: "event", event });

export function moved(n: number, seat: number, to: number): Entry {
  return logged(n, { type: "moved", seat, from: 0, to, lane: 0, speed: to, blocked: 0, why: "boost" });
}
