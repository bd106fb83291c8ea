import { expect, test } from "vitest";
import { rivalName } from "./drivers";
import { RACE } from "./fixtures";

test("a rival is named with the number on their car", () => {
  expect(rivalName(RACE, 1)).toBe("Ada #2");
});
