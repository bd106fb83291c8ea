import { expect, test } from "vitest";
import { viewOf } from "./fixtures";
import { gapOf } from "./progress";

test("a gap counts the spaces to the leader, across laps and back to the grid", () => {
  const view = viewOf(3, 45, 45, 38, -1);
  expect(view.cars.map((car) => gapOf(car, view))).toEqual([null, 0, 7, 46]);
});
