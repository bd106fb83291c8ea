import type { CarView } from "../generated/CarView";
import type { PublicView } from "../generated/PublicView";

/** The lap that a screen shows: that of the car in focus, or else the furthest. */
export function shownLap({ cars }: PublicView, focus?: number): number {
  return cars[focus ?? -1]?.lap ?? Math.max(1, ...cars.map(({ lap }) => lap));
}

/** The spaces by which a racing car trails the leader; null for the leader, and for one whose race is over. */
export function gapOf(car: CarView, { cars }: PublicView): number | null {
  const leader = cars.find(({ place }) => place === 1);
  if (!leader || leader === car || car.status.type !== "racing") return null;
  return Math.max(0, leader.at - car.at);
}

/** The seats whose plans the round is waiting for. */
export function stillPlanning({ cars }: PublicView): number[] {
  return cars.flatMap(({ planned, legend, status }, seat) =>
    planned || legend || status.type !== "racing" ? [] : seat,
  );
}
