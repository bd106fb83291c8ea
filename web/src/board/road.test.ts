import { expect, test } from "vitest";
import { crossroads, RADIUS, ring } from "./fixtures";

test("lane -1 is the verge beside the race line", () => {
  const road = ring();
  const { x, y } = road.spot({ at: 3, lane: -1 });
  expect(Math.hypot(x, y)).toBeCloseTo(RADIUS - road.halfWidth - 10);
});

test("a stretch is in the open on either side of an underpass, on any lap", () => {
  expect(crossroads().inTheOpen(28, 55)).toEqual([
    [28, 49],
    [52, 55],
  ]);
  expect(crossroads().inTheOpen(10, 20)).toEqual([[12, 20]]);
});
