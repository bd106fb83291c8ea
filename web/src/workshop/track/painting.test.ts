import { expect, test } from "vitest";
import { track } from "../../board/fixtures";
import type { Stretch } from "../../generated/Stretch";
import { covers, type Patch, painted } from "./painting";

const inLanes = (first: number, last: number, ...lanes: number[]): Stretch => ({
  spaces: [first, last],
  lanes,
});

const paint = (gravel: Stretch[], patch: Patch, on: boolean, lanes = 2) =>
  painted(track({ gravel, lanes }), "gravel", patch, on).gravel ?? [];

test("painting joins and splits stretches", () => {
  const split = paint([[2, 8]], { spaces: [5] }, false);
  expect(split.join(" ")).toBe("2,4 6,8");
  expect(paint(split, { spaces: [5, 9] }, true)).toEqual([[2, 9]]);
});

test("a lane is taken from a whole stretch, which is whole again when it is put back", () => {
  const patch = { spaces: [4, 5], lane: 0 };
  const narrowed = paint([[2, 8]], patch, false, 3);
  expect(narrowed).toEqual([[2, 3], inLanes(4, 5, 1, 2), [6, 8]]);
  expect(paint(narrowed, patch, true, 3)).toEqual([[2, 8]]);
});

test("a space is covered only when every lane is", () => {
  const spec = track({ gravel: [inLanes(2, 4, 1), inLanes(4, 6, 0)] });
  expect([3, 4, 5].map((space) => covers(spec, "gravel", space))).toEqual([false, true, false]);
  expect([3, 4, 5].map((space) => covers(spec, "gravel", space, 1))).toEqual([true, true, false]);
});

test("painting elsewhere loses nothing that is at fault", () => {
  const atFault: Stretch[] = [inLanes(2, 3, 0, 2), [38, 44], [12, 10], inLanes(30, 31)];
  const after = paint(atFault, { spaces: [20], lane: 1 }, true);
  expect(after).toEqual(atFault.toSpliced(1, 0, inLanes(20, 20, 1)));
});

test("clearing a whole space also clears a lane that the road no longer has", () => {
  expect(paint([inLanes(2, 3, 2)], { spaces: [3] }, false)).toEqual([inLanes(2, 2, 2)]);
});
