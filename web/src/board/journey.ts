import type { TrackSpec } from "../generated/TrackSpec";
import { clamp, mix, mixPoses, type Point, type Pose, type Road, wrap } from "./road";
import type { Spot } from "./types";

/** Where a car is at each share of its way. */
type Journey = (share: number) => Pose;

export const smooth = (share: number): number => share * share * (3 - 2 * share);

export function byRoad(road: Road, from: Spot, to: Spot): Journey {
  // A long move pulls out towards the middle of the road, as if to overtake.
  const pullOut = clamp((to.at - from.at) / 8, 0, 0.7);
  const place = (share: number): Pose => {
    const lane = mix(road.across(from), road.across(to), smooth(share));
    return road.pose(mix(from.at, to.at, share) + 0.5, lane * (1 - pullOut * Math.sin(Math.PI * share) ** 2));
  };
  return to.at > from.at ? steered(place, road.spot(from), road.spot(to)) : place;
}

/** Through the shortcut whose entry is nearest, if `to` is at or past its exit. */
export function byShortcut(road: Road, track: TrackSpec, from: Spot, to: Spot): Journey | undefined {
  const routes = track.shortcuts.map(({ entry, exit }, index) => {
    const half = Math.floor(road.spaces / 2);
    const front = from.at + wrap((entry.at(-1) ?? 0) - from.at + half, road.spaces) - half;
    return {
      front,
      exit: front + wrap(exit - front, road.spaces),
      deck: road.geometry.shortcuts[index] ?? [],
    };
  });
  const route = routes.sort((a, b) => Math.abs(a.front - from.at) - Math.abs(b.front - from.at))[0];
  if (!route || to.at < route.exit) return undefined;
  const points: Point[] = [
    ...road.trace(from.at + 0.5, route.front + 0.5, () => road.across(from)),
    ...route.deck.map(([x, y]) => ({ x, y })),
    ...road.trace(route.exit + 0.5, to.at + 0.5, () => road.across(to)),
  ];
  return steered(evenly(points), road.spot(from), road.spot(to));
}

/** Along a chain of points at a steady speed. */
function evenly(points: Point[]): (share: number) => Point {
  let length = 0;
  const legs = points.slice(1).map((to, index) => {
    const from = points[index] ?? to;
    const start = length;
    length += Math.hypot(to.x - from.x, to.y - from.y);
    return { from, to, start, end: length };
  });
  return (share) => {
    const leg = legs.find(({ start, end }) => end > start && end >= share * length);
    if (!leg) return points[0] ?? { x: 0, y: 0 };
    const part = (share * length - leg.start) / (leg.end - leg.start);
    return { ...leg.from, x: mix(leg.from.x, leg.to.x, part), y: mix(leg.from.y, leg.to.y, part) };
  };
}

/** Points the car the way that it is going, and straightens it at each end. */
function steered(place: (share: number) => Point, start: Pose, end: Pose): Journey {
  return (share) => {
    const [behind, ahead] = [place(Math.max(share - 0.04, 0)), place(Math.min(share + 0.04, 1))];
    const pose = { ...place(share), heading: Math.atan2(ahead.y - behind.y, ahead.x - behind.x) };
    const rest = { ...pose, heading: (share < 0.5 ? start : end).heading };
    return mixPoses(rest, pose, clamp(Math.min(share, 1 - share) / 0.08, 0, 1));
  };
}
