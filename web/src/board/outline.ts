import type { Geometry } from "../generated/Geometry";
import type { Outline } from "../generated/Outline";
import type { TrackSpec } from "../generated/TrackSpec";
import { type Point, Road } from "./road";

export function pathThrough(points: Point[]): string {
  return points.map(({ x, y }, index) => `${index ? "L" : "M"}${x.toFixed(1)} ${y.toFixed(1)}`).join("");
}

/** A line across the road, and `beyond` each edge. */
export function rung(road: Road, at: number, beyond = 0): string {
  return pathThrough([road.pose(at, -road.halfWidth - beyond), road.pose(at, road.halfWidth + beyond)]);
}

/** The thumbnail of a track that is in no list of the server's. */
export function outlineOf(geometry: Geometry, { corners }: TrackSpec): Outline {
  const road = new Road(geometry);
  const halves = Array.from({ length: 2 * road.spaces }, (_, half) => road.pose(half / 2));
  return {
    bounds: geometry.bounds,
    road: `${pathThrough(halves)}Z`,
    roadWidth: 2 * road.halfWidth,
    bridges: geometry.bridges.map(([from, to]) => pathThrough(road.trace(from, to, () => 0))),
    corners: corners.map(({ at }) => rung(road, at)).join(""),
    start: rung(road, 0),
    ground: geometry.ground,
  };
}
