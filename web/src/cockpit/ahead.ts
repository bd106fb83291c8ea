import { wrap } from "../board/road";
import type { CarView } from "../generated/CarView";
import type { RaceInfo } from "../generated/RaceInfo";
import type { RoadToken } from "../generated/RoadToken";

/** A line across the road: a corner's, or else the finish. */
export interface Line {
  /** The first space after it. */
  at: number;
  /** The spaces that the car can go without crossing it, as the board counts them down. */
  clear: number;
  corner?: { limit: number; changed: boolean; token: RoadToken | null };
}

/** Spaces from the first to the last, both included. */
export type Stretch = [first: number, last: number];

type Position = Pick<CarView, "at" | "finish">;

/** The least that the strip shows, and how far it looks past the next line. */
const NEAREST_HORIZON = 16;
const BEYOND = 4;

/** The corners that a car has still to cross, nearest first, and then its finish. */
export function linesAhead({ game, facts }: RaceInfo, car: Position): Line[] {
  if (car.at >= car.finish) return [];
  const line = (at: number): Line => ({ at, clear: at - car.at - 1 });
  const corners = game.track.corners.flatMap(({ at, limit: printed }, index) => {
    const limit = facts.limits[index] ?? printed;
    const corner = { limit, changed: limit !== printed, token: game.road[index] ?? null };
    return within([at, at], [car.at + 1, car.finish - 1], game.track.length).map(([at]) => ({
      ...line(at),
      corner,
    }));
  });
  return [...corners.toSorted((a, b) => a.at - b.at), line(car.finish)];
}

/** The spaces to show: the car's own, those up to the next line and a few more, and all where it may land. */
export function sight(car: Position, next: Line | undefined, landings: number[]): Stretch {
  const reach = Math.max(car.at + NEAREST_HORIZON, (next?.at ?? car.at) + BEYOND, ...landings);
  return [Math.min(car.at, ...landings), reach];
}

/** The parts of `window` that a stretch of the lap covers, on any lap. The stretch may span the start line. */
export function within([first, last]: Stretch, [from, to]: Stretch, lap: number): Stretch[] {
  const extent = wrap(last - first, lap);
  const parts: Stretch[] = [];
  for (let end = from + wrap(last - from, lap); end - extent <= to && from <= to; end += lap) {
    parts.push([Math.max(end - extent, from), Math.min(end, to)]);
  }
  return parts;
}
