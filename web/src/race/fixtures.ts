// For tests: as much of a race as showing it needs.

import { track } from "../board/fixtures";
import type { CarView } from "../generated/CarView";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";

export const RACE = {
  drivers: ["You", "Ada"].map((name, colour) => ({ name, colour })),
  game: { track: track() },
} as RaceInfo;

/** A car at each of `spaces`. */
export function viewOf(round: number, ...spaces: number[]): PublicView {
  const car = (at: number, seat: number) =>
    ({ at, lane: 0, place: seat + 1, gear: 1, finish: 80, status: { type: "racing" } }) as CarView;
  return { round, stage: { type: "planning" }, order: [], cars: spaces.map(car), bananas: [], market: [] };
}

export const logged = (n: number, event: Event): Entry => ({ n, type: "event", event });

export function moved(n: number, seat: number, to: number): Entry {
  return logged(n, { type: "moved", seat, from: 0, to, lane: 0, speed: to, blocked: 0, why: "boost" });
}
