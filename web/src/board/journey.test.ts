import { expect, test } from "vitest";
import { RADIUS, ring, track } from "./fixtures";
import { byRoad, byShortcut } from "./journey";
import type { Point } from "./road";

const gap = (a: Point, b: Point = { x: 0, y: 0 }): number => Math.hypot(a.x - b.x, a.y - b.y);
const SHARES = Array.from({ length: 101 }, (_, step) => step / 100);
const spot = (at: number, lane = 0) => ({ at, lane });

test.each([
  ["forwards into another lane", spot(3), spot(12, 1)],
  ["from the grid over the line", spot(-2), spot(4)],
  ["backwards on a later lap", spot(52, 1), spot(49)],
])("a drive %s joins its two spots without a jump, and keeps to the road", (_, from, to) => {
  const road = ring();
  const poses = SHARES.map(byRoad(road, from, to));
  expect(gap(poses[0] as Point, road.spot(from))).toBeCloseTo(0);
  expect(gap(poses[100] as Point, road.spot(to))).toBeCloseTo(0);
  expect(Math.max(...poses.slice(1).map((pose, index) => gap(pose, poses[index])))).toBeLessThan(4);
  expect(Math.max(...poses.map((pose) => Math.abs(gap(pose) - RADIUS)))).toBeLessThan(road.halfWidth);
});

test("a long drive pulls out towards the middle of the road", () => {
  const offCentre = (to: number): number => RADIUS - gap(byRoad(ring(), spot(0), spot(to))(0.5));
  expect(offCentre(10)).toBeLessThan(offCentre(1) / 2);
});

const cut = track({
  shortcuts: [
    { entry: [1, 2], exit: 8 },
    { entry: [20, 21], exit: 30 },
  ],
});
const decks = ring([[[100, 100]], [[-50, -50]]]);

test("a shortcut is taken by the nearest entry's deck, on any lap", () => {
  const journey = byShortcut(decks, cut, spot(60), spot(71));
  const poses = SHARES.flatMap((share) => journey?.(share) ?? []);
  expect(Math.min(...poses.map((pose) => gap(pose, { x: -50, y: -50 })))).toBeLessThan(3);
  expect(gap(poses[100] as Point, decks.spot(spot(71)))).toBeCloseTo(0);
});

test("there is no way through a shortcut that ends short of its exit, or on a track without one", () => {
  expect(byShortcut(decks, cut, spot(20), spot(29))).toBeUndefined();
  expect(byShortcut(ring(), track(), spot(20), spot(31))).toBeUndefined();
});
