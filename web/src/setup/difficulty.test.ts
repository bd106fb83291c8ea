import { expect, test } from "vitest";
import { DIFFICULTIES, difficultyOf } from "./difficulty";

test("each step of the ladder is found again from its options, and a mix of them is none", () => {
  for (const [id, strength] of DIFFICULTIES) expect(difficultyOf(strength)).toBe(id);
  expect(difficultyOf({ legend_bonus: 2, legend_level: null, rivals: false })).toBeUndefined();
  expect(difficultyOf({ legend_bonus: 0, legend_level: 3, rivals: true })).toBeUndefined();
});
