import { expect, test } from "vitest";
import { track } from "../board/fixtures";
import { surfaceSights } from "./sights";

test.each([
  [2, [0, 1], "Gravel"],
  [2, [0], "Gravel on the race line"],
  [2, [1], "Gravel off the race line"],
  [4, [1, 2, 3], "Gravel off the race line"],
  [4, [2], "Gravel in lane 2"],
  [4, [0, 3], "Gravel in lanes 0 and 3"],
])("on a road of %i lanes, gravel in %j is “%s”", (width, lanes, name) => {
  const sights = surfaceSights(track({ lanes: width, gravel: [{ spaces: [7, 12], lanes }] }), "gravel");
  expect(sights).toMatchObject([{ kind: "gravel", spaces: [7, 12], name }]);
});
