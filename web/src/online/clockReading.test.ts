import { expect, test } from "vitest";
import { clockReading } from "./clockReading";

const HOUR = 3600;

test("a clock that has just started reads as it was set", () => {
  expect(clockReading(72 * HOUR - 5)).toBe("3 days");
  expect(clockReading(24 * HOUR - 5)).toMatch(/^24\sh/);
  expect(clockReading(12 * HOUR - 5)).toMatch(/^12\sh/);
  expect(clockReading(65)).toBe("1:05");
});
