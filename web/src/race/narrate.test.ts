import { expect, test } from "vitest";
import type { ItemInfo } from "../generated/ItemInfo";
import type { RaceInfo } from "../generated/RaceInfo";
import { RACE, viewOf } from "./fixtures";
import { follow } from "./follow";
import { type Deed, narrate, spoken } from "./narrate";

const race: RaceInfo = {
  ...RACE,
  drivers: ["You", "Ada", "Bo"].map((name, colour) => ({ type: "person", name, colour })),
  items: [
    { id: "red-shell", title: { code: "item-name-red-shell" } },
    { id: "bomb", title: { code: "verbatim", values: { text: "Bomb" } } },
    { id: "gem", title: { code: "verbatim", values: { text: "Gem" } }, collect: 2 },
  ] as Partial<ItemInfo>[] as ItemInfo[],
};

const told = (...deeds: Deed[]): string[] =>
  narrate(deeds, race).flatMap(({ lines }) => lines.map((line) => spoken(line, race)));
const move = (seat: number, why: "cards" | "spin-boost", from: number, to: number, blocked = 0): Deed => ({
  type: "moved",
  seat,
  why,
  from,
  to,
  blocked,
  lane: 0,
  speed: 0,
});

test("a driver is named once in a line, and a person without a name is spoken to", () => {
  const cools = (seat: number): Deed => ({ type: "cooled", seat, heat: 1, engine: 6 });
  expect(told(move(1, "cards", 0, 4, 1), cools(1), move(0, "cards", 0, 3), cools(0))).toEqual([
    "Ada drives 5 (1 space lost in traffic). Cools 1 Heat.",
    "You drive 3. You cool 1 Heat.",
  ]);
});

test("jumps in a row are one sentence", () => {
  expect(told(move(1, "spin-boost", 0, 3), move(1, "spin-boost", 3, 5))).toEqual([
    "Ada takes Spin Boosts of 3 and 2.",
  ]);
});

test("an item's use and all of its targets are one sentence", () => {
  const used: Deed = { type: "item-used", seat: 1, item: "bomb", kept: false };
  const at = (target: number | null): Deed => ({ type: "aimed", seat: 1, item: "bomb", target });
  expect(told(used, at(0), at(2))).toEqual(["Ada aims the Bomb at you and Bo."]);
  expect(told(used, at(null))).toEqual(["Ada aims the Bomb at nobody."]);
});

test("a published item has its article, and collected ones are counted", () => {
  expect(
    told(
      { type: "hit", seat: 0, item: "red-shell" },
      { type: "coin-banked", seat: 1, coins: 2 },
      { type: "item-used", seat: 1, item: "gem", kept: false },
    ),
  ).toEqual(["You are hit by a red shell.", "Ada banks 1 × Gem. Uses 2 × Gem."]);
});

test("an item with uses left stays in its slot for all to see, and a thief takes what is left", () => {
  const start = viewOf(1, 0, 0);
  const cars = start.cars.map((car, seat) => ({ ...car, holds_item: seat === 0, item: null, used: 0 }));
  const used = follow({ ...start, cars }, { type: "item-used", seat: 0, item: "bomb", kept: true }, 40);
  const known = { holds_item: true, item: "bomb", used: 1 };
  expect(used.cars[0]).toMatchObject(known);
  expect(follow(used, { type: "stolen", seat: 1, from: 0 }, 40).cars).toMatchObject([
    { holds_item: false, item: null },
    known,
  ]);
});
