// The road as the hand moves it. The server has the last word on where it runs.

import { clamp, distance, mix, type Point, Road, wrap } from "../../board/road";
import type { Bounds } from "../../generated/Bounds";
import type { Geometry } from "../../generated/Geometry";
import type { ShapePoint } from "../../generated/ShapePoint";
import type { TrackSpec } from "../../generated/TrackSpec";

/** Points of a curve for each point that it is drawn through. */
const FINE = 8;
/** Poses in each space of a rough road. */
const STEPS = 4;
/** A lane's width over a space's length, on a usual board. */
const LANE_SHARE = 0.4;
/** The spaces each way that count as the same road as the last place of a stroke. */
const STROKE_REACH = 3;

const round = ({ x, y }: Point): Point => ({ x: Math.round(x * 10) / 10, y: Math.round(y * 10) / 10 });
const around = (loop: Point[], index: number): Point => loop[wrap(index, loop.length)] ?? { x: 0, y: 0 };

export function boundsOf(points: Point[]): Bounds {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** A file's shape may be in any unit, but zooming and rounding need one near the millimetre. */
export function atWorkingSize(shape: ShapePoint[], smallest = 400): ShapePoint[] {
  const { width, height } = boundsOf(shape);
  const size = Math.max(width, height);
  if (!(size > 0) || size >= smallest) return shape;
  return shape.map((point) => ({
    ...point,
    ...round({ x: (point.x * 1000) / size, y: (point.y * 1000) / size }),
  }));
}

/** A smooth loop through `points`. */
export function curveThrough(points: Point[]): Point[] {
  const heading = (index: number): Point => {
    const [before, here, after] = [
      around(points, index - 1),
      around(points, index),
      around(points, index + 1),
    ];
    const [behind, ahead] = [distance(before, here) || 1, distance(here, after) || 1];
    const along = (key: "x" | "y"): number =>
      (here[key] - before[key]) / behind + (after[key] - here[key]) / ahead;
    const size = Math.hypot(along("x"), along("y")) || 1;
    return { x: along("x") / size, y: along("y") / size };
  };
  return points.flatMap((from, index) => {
    const [to, leaving, arriving] = [around(points, index + 1), heading(index), heading(index + 1)];
    const hermite = (key: "x" | "y", t: number): number =>
      mix(from[key], to[key], t * t * (3 - 2 * t)) +
      distance(from, to) * t * (1 - t) * (leaving[key] * (1 - t) - arriving[key] * t);
    return Array.from({ length: FINE }, (_, step) => ({
      x: hermite("x", step / FINE),
      y: hermite("y", step / FINE),
    }));
  });
}

/** A loop that can be measured along. */
class Loop {
  /** How far along each point is. */
  readonly distances: number[];
  readonly length: number;

  constructor(private readonly points: Point[]) {
    let total = 0;
    this.distances = points.map((point, index) => {
      const here = total;
      total += distance(point, around(points, index + 1));
      return here;
    });
    this.length = total || 1;
  }

  at(along: number): Point {
    const wanted = wrap(along, this.length);
    const index = this.distances.findLastIndex((other) => other <= wanted);
    const [from, to] = [around(this.points, index), around(this.points, index + 1)];
    const share = (wanted - (this.distances[index] ?? 0)) / (distance(from, to) || 1);
    return { x: mix(from.x, to.x, share), y: mix(from.y, to.y, share) };
  }
}

/** How many points let a road be dragged finely. */
const pointsFor = (spaces: number): number => clamp(Math.round(spaces * 0.7), 40, 400);

/** The shape of a loop that was drawn by hand. */
export function evenShape(drawn: Point[], spaces: number): ShapePoint[] {
  const [loop, count] = [new Loop(curveThrough(drawn)), pointsFor(spaces)];
  return Array.from({ length: count }, (_, index) => round(loop.at((loop.length * index) / count)));
}

/** The shape of a road that was laid out from the numbers, with each corner held to its bend. */
export function shapeOf(road: Road, spec: TrackSpec): ShapePoint[] {
  const stride = Math.ceil(road.spaces / pointsFor(road.spaces));
  return Array.from({ length: road.spaces }, (_, space) => space).flatMap((space) => {
    const point = round(road.pose(space));
    if (space > 0 && spec.corners.some(({ at }) => at === space)) return [{ ...point, at: space }];
    return space % stride === 0 ? [point] : [];
  });
}

/** The same road with points added where they are sparse, and dropped where they crowd. */
export function supple(shape: ShapePoint[], spaces: number): ShapePoint[] {
  const curve = curveThrough(shape);
  const step = new Loop(shape).length / pointsFor(spaces);
  const kept: ShapePoint[] = [];
  shape.forEach((point, index) => {
    const last = kept.at(-1);
    if (!last || point.at !== undefined || distance(last, point) > step / 3) kept.push(point);
    const gap = distance(point, around(shape, index + 1)) / step;
    const stride = gap > 6 ? 1 : gap > 3.2 ? 2 : gap > 1.6 ? 4 : FINE;
    for (let part = stride; part < FINE; part += stride) kept.push(round(around(curve, index * FINE + part)));
  });
  return kept;
}

/** Pulls the road from one place to another. It follows like a rope, for a share of the lap each way. */
export function pull(shape: ShapePoint[], from: Point, to: Point, reach: number): ShapePoint[] {
  const { distances, length } = new Loop(shape);
  const gaps = shape.map((point) => distance(point, from));
  const held = distances[gaps.indexOf(Math.min(...gaps))] ?? 0;
  return shape.map((point, index) => {
    const apart = Math.abs(wrap((distances[index] ?? 0) - held + length / 2, length) - length / 2);
    const share = Math.cos((Math.min(1, apart / (reach * length)) * Math.PI) / 2) ** 2;
    return {
      ...point,
      ...round({ x: point.x + (to.x - from.x) * share, y: point.y + (to.y - from.y) * share }),
    };
  });
}

export function smoothed(shape: ShapePoint[]): ShapePoint[] {
  return shape.map((point, index) => {
    const [before, after] = [around(shape, index - 1), around(shape, index + 1)];
    const share = distance(before, point) / (distance(before, point) + distance(point, after) || 1);
    const eased = (key: "x" | "y"): number => mix(point[key], mix(before[key], after[key], share), 0.5);
    return { ...point, ...round({ x: eased("x"), y: eased("y") }) };
  });
}

/** The server's road, in the shape's own unit. */
export function roadOf(geometry: Geometry): Road {
  const { scale, centre, laneWidth } = geometry;
  return new Road({
    ...geometry,
    centre: centre.map(([x, y, heading]) => [x / scale, y / scale, heading]),
    laneWidth: laneWidth / scale,
  });
}

/** A road through a shape that the server has not drawn, or cannot. */
export function roughRoad(shape: ShapePoint[], { length, lanes }: TrackSpec, laneWidth?: number): Road {
  const loop = new Loop(curveThrough(shape));
  const pins = shape.flatMap(({ at }, index) =>
    at ? [{ at, along: loop.distances[index * FINE] ?? 0 }] : [],
  );
  const pose = (step: number): [number, number, number] => {
    const space = step / STEPS;
    const from = pins.findLast(({ at }) => at <= space) ?? { at: 0, along: 0 };
    const to = pins.find(({ at }) => at > space) ?? { at: length, along: loop.length };
    const along = mix(from.along, to.along, (space - from.at) / (to.at - from.at));
    const [here, ahead] = [loop.at(along), loop.at(along + loop.length / length / STEPS)];
    return [here.x, here.y, Math.atan2(ahead.y - here.y, ahead.x - here.x)];
  };
  return new Road({
    centre: Array.from({ length: length * STEPS }, (_, step) => pose(step)),
    steps: STEPS,
    lanes,
    laneWidth: laneWidth ?? (LANE_SHARE * loop.length) / length,
    raceLine: Array.from({ length }, () => "right"),
    corners: [],
    shortcuts: [],
    bridges: [],
    underpasses: [],
  });
}

export function centreLine(road: Road): Point[] {
  return road.geometry.centre.map(([x, y]) => ({ x, y }));
}

/** How many spaces along the road the nearest place to `point` is. At a crossing it keeps to the road of `last`. */
export function nearest(road: Road, point: Point, last?: number): number {
  const { steps } = road.geometry;
  const strays = (along: number): boolean =>
    last !== undefined && wrap(along - last + STROKE_REACH, road.spaces) > 2 * STROKE_REACH;
  const gaps = centreLine(road).map(
    (other, step) => distance(other, point) + (strays(step / steps) ? 2 * road.halfWidth : 0),
  );
  return gaps.indexOf(Math.min(...gaps)) / steps;
}

/** Whether its second half is its first turned round. Of the roads that are laid out from numbers, only a stadium is. */
export function isStadium(road: Road): boolean {
  const middle = (along: number): Point => {
    const [here, across] = [road.pose(along), road.pose(along + road.spaces / 2)];
    return { x: (here.x + across.x) / 2, y: (here.y + across.y) / 2 };
  };
  const middles = Array.from({ length: Math.ceil(road.spaces / 2) }, (_, along) => middle(along));
  const { width, height } = boundsOf(middles);
  return width + height < road.halfWidth / 4;
}
