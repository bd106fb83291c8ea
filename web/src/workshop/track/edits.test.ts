import { expect, test } from "vitest";
import { ring, track } from "../../board/fixtures";
import type { TrackSpec } from "../../generated/TrackSpec";
import {
  moveCorner,
  newCorner,
  renumberCorner,
  roomiest,
  shortcutFrom,
  withLength,
  withoutCorners,
} from "./edits";
import { TOOLS } from "./tools";

const pinned = (...pins: (number | undefined)[]) => pins.map((at, x) => ({ x, y: 0, at }));
const pinsOf = ({ shape }: TrackSpec) => shape?.map(({ at }) => at);

function use(id: string, spec: TrackSpec, from: number, to = from): TrackSpec {
  return TOOLS.find((tool) => tool.id === id)?.apply?.(spec, { from, to }, ring()) ?? expect.unreachable(id);
}

test("a corner takes its Legends line and its press camera along, over the start line too", () => {
  const spec = track({ corners: [{ ...newCorner(10, 3), legend_line: 5 }], press_corners: [10] });
  expect(moveCorner(spec, 0, 2)).toMatchObject({ corners: [{ at: 2, legend_line: 37 }], press_corners: [2] });
});

test("a renumbered corner stays on its bend, and the shape lets go of spaces that cannot be", () => {
  const spec = track({ corners: [newCorner(10, 3), newCorner(20, 3)], shape: pinned(undefined, 10, 20) });
  expect(pinsOf(renumberCorner(spec, 0, 12))).toEqual([undefined, 12, 20]);
  expect(pinsOf(renumberCorner(spec, 0, 25))).toEqual([undefined, 25, undefined]);
  expect(pinsOf(withLength(spec, 20))).toEqual([undefined, 10, undefined]);
});

test("without its first line, a chicane's second is a plain corner", () => {
  const corners = [newCorner(10, 3), { ...newCorner(12, 3), chicane: true }];
  const left = withoutCorners(track({ corners, press_corners: [10, 12] }), ({ at }) => at === 10);
  expect(left).toMatchObject({ corners: [{ at: 12, chicane: false }], press_corners: [12] });
});

test("a new shortcut ends just past the next corner, round the lap if need be", () => {
  const spec = track({ corners: [newCorner(1, 3), newCorner(20, 3)] });
  expect(shortcutFrom(spec, 38)).toEqual({ entry: [37, 38], exit: 3 });
});

test("something new goes in the middle of the longest free stretch", () => {
  expect([roomiest([], 40), roomiest([30], 40), roomiest([12, 20, 10], 40)]).toEqual([20, 10, 35]);
});

test("water that is dragged over the start line is two stretches, and a drag from within dries it", () => {
  const wet = use("water", track(), 38.5, 41.5);
  expect(wet.flooded.join(" ")).toBe("0,1 38,39");
  expect(use("water", wet, 0.5, 9).flooded).toEqual([[38, 39]]);
});

test("a stroke that keeps to a lane paints or clears only that lane", () => {
  const gravel = TOOLS.find(({ id }) => id === "gravel")?.apply ?? expect.unreachable();
  const spread = gravel(track({ gravel: [[5, 5]] }), { from: 3.5, to: 5.5, lane: 1 }, ring());
  expect(spread.gravel).toEqual([{ spaces: [3, 4], lanes: [1] }, [5, 5]]);
  const swept = gravel(spread, { from: 3.5, to: 9, lane: 1 }, ring());
  expect(swept.gravel).toEqual([{ spaces: [5, 5], lanes: [0] }]);
});

test("a chicane keeps the corner at its start, replaces those within, and turns back", () => {
  const spec = track({ corners: [newCorner(10, 3, "left"), newCorner(11, 5)], press_corners: [10, 11] });
  expect(use("chicane", spec, 13, 10)).toMatchObject({
    corners: [newCorner(10, 3, "left"), { at: 13, limit: 3, line: "right", chicane: true }],
    press_corners: [10],
  });
});

test("the eraser takes all that it touches and nothing else", () => {
  const kept = { corners: [newCorner(20, 3)], item_boxes: [21] };
  const spec = track({
    corners: [newCorner(10, 3), ...kept.corners],
    item_boxes: [11, ...kept.item_boxes],
    shortcuts: [{ entry: [2, 3], exit: 12 }],
    gravel: [{ spaces: [7, 9], lanes: [1] }],
    tunnels: [[8, 14]],
  });
  expect(use("erase", spec, 8.2, 12.2)).toEqual(
    track({ ...kept, gravel: [{ spaces: [7, 7], lanes: [1] }], tunnels: [[13, 14]] }),
  );
});
