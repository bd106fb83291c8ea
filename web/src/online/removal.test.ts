import { expect, test } from "vitest";
import type { Entry } from "../generated/Entry";
import { isRemoved } from "./removal";

const told = (...kinds: string[]): Entry[] =>
  kinds.map((kind, n) => {
    const message = { code: `notice-${kind}`, values: { name: "Ada" } };
    return { n, type: "notice", text: "", message, seat: 0, at: null };
  });

test("a driver stays removed until the name has a device again", () => {
  expect(isRemoved(told("joined", "removed", "bot-starts", "new-link"), "Ada")).toBe(true);
  expect(isRemoved(told("removed"), "Bo")).toBe(false);
  expect(isRemoved(told("removed", "joined"), "Ada")).toBe(false);
  expect(isRemoved(told("removed", "new-link", "moved-by-new-link"), "Ada")).toBe(false);
});
