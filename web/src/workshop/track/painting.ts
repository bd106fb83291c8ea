// Lays water, gravel and tunnels on the road, and takes them off it.

import { endsOf, everyLane, lanesAt, lanesOf, stretchOn } from "../../board/stretch";
import type { Stretch } from "../../generated/Stretch";
import type { TrackSpec } from "../../generated/TrackSpec";

export const SURFACES = ["flooded", "gravel", "tunnels"] as const;
export type SurfaceKey = (typeof SURFACES)[number];

/** Some spaces, in one lane or else in all. */
export interface Patch {
  spaces: number[];
  lane?: number;
}

export const stretchesOf = (spec: TrackSpec, key: SurfaceKey): Stretch[] => spec[key] ?? [];

/** Whether the surface lies on that lane of a space or, without one, on all of them. */
export function covers(spec: TrackSpec, key: SurfaceKey, space: number, lane?: number): boolean {
  const laid = lanesAt(stretchesOf(spec, key), space, spec.lanes);
  return (lane === undefined ? everyLane(spec.lanes) : [lane]).every((one) => laid.includes(one));
}

/** The fewest stretches that lie on these lanes of each space. */
function joined(lanesBySpace: number[][], width: number): Stretch[] {
  const stretches: Stretch[] = [];
  let first = 0;
  for (const [space, lanes] of lanesBySpace.entries()) {
    if (lanes.join() === lanesBySpace[space + 1]?.join()) continue;
    if (lanes.length > 0) stretches.push(stretchOn([first, space], lanes, width));
    first = space + 1;
  }
  return stretches;
}

/** The track with a surface added to `patch`, or taken from it. What is at fault elsewhere stays, to be mended. */
export function painted(spec: TrackSpec, key: SurfaceKey, patch: Patch, on: boolean): TrackSpec {
  const [stretches, width] = [stretchesOf(spec, key), spec.lanes];
  const isOnLap = (stretch: Stretch): boolean => {
    const [first, last] = endsOf(stretch);
    return first <= last && last < spec.length && lanesOf(stretch, width).length > 0;
  };
  const onLap = stretches.filter(isOnLap);
  const strays = stretches.filter((stretch) => !isOnLap(stretch));
  const lanesBySpace = Array.from({ length: spec.length }, (_, space) => {
    const laid = lanesAt(onLap, space, width);
    if (!patch.spaces.includes(space)) return laid;
    if (patch.lane === undefined) return on ? everyLane(width) : [];
    return withLane(laid, patch.lane, on);
  });
  return { ...spec, [key]: [...joined(lanesBySpace, width), ...strays] };
}

export function withLane(lanes: number[], lane: number, on: boolean): number[] {
  const others = lanes.filter((other) => other !== lane);
  return on ? [...others, lane].sort((a, b) => a - b) : others;
}
