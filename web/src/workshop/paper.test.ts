import { expect, test } from "vitest";
import { paperFor } from "./paper";

test("paper follows the region, and not the language", () => {
  expect(["en-US", "fr-CA", "es-MX", "zh-Hans-US"].map(paperFor)).toEqual(Array(4).fill("letter"));
  expect(["en-GB", "en", "ca", "es-ES", ""].map(paperFor)).toEqual(Array(5).fill("a4"));
});
