import { expect, test } from "vitest";
import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { ItemInfo } from "../generated/ItemInfo";
import { itemWith, viewOf } from "./fixtures";
import { chainOf, type Flair, flairOf, isAlarming, prizeOf, winnerBefore } from "./flair";

test.each<[string, Partial<ItemInfo>, Flair, boolean]>([
  ["red-shell", { aim: "ahead", hit: 2, shield: "cracked" }, "plain", false],
  ["blue-shell", { aim: "leader", hit: 4 }, "plain", true],
  ["lightning", { aim: "leader", hit: 2, powers: ["storm", "disarm"] }, "flash", false],
  ["horn", { aim: "choice", within: 1, hit: 1, powers: ["parry", "sweep"] }, "shockwave", false],
  ["star", { shield: "star", bonus: 2 }, "sparkle", false],
  ["coin", { collect: 3, bonus: 2 }, "coins", false],
  // A variant's own, and one that keeps a name while it changes the keys.
  ["bomb", { aim: "all", within: 2, hit: 2, hit_heat: 1, hit_stress: 1 }, "shockwave", true],
  ["magnet", { powers: ["steal"] }, "phantom", false],
  ["ice-cube", { cooldown: 2 }, "chill", false],
  ["blue-shell", { bonus: 1 }, "rush", false],
])("%s with %j is a %s, and sounds the alarm: %s", (id, keys, flair, alarm) => {
  const item = itemWith(id, keys);
  expect([flairOf(item), isAlarming(item)]).toEqual([flair, alarm]);
});

test("a chain counts the Spin Boosts of one turn", () => {
  const start: Event = { type: "turn-started", seat: 0 };
  const [jump, boost] = ["spin-boost", "boost"].map((why) => ({ type: "moved", seat: 0, why })) as [
    Event,
    Event,
  ];
  expect(chainOf([start, jump, start])).toBe(0);
  expect(chainOf([start, jump, start, boost, jump, jump])).toBe(2);
});

test("a drawn item shows only on a screen that is its holder's alone", () => {
  const told: Entry = { n: 1, type: "secret", seat: 1, secret: { type: "got-item", item: "star" } };
  expect(prizeOf(1, [1], told)).toBe("star");
  for (const viewers of [[1, 2], [0], []]) expect(prizeOf(1, viewers, told)).toBeUndefined();
  expect(prizeOf(0, [0], told)).toBeUndefined();
});

test("the winner is named once, after the round in which they finished", () => {
  const view = viewOf(9, 81, 83, 60);
  view.cars = view.cars.map((car, seat) =>
    seat < 2 ? { ...car, place: 2 - seat, status: { type: "finished", round: 7 } } : car,
  );
  expect([7, 8, 9].map((round) => winnerBefore(round, view))).toEqual([undefined, 1, undefined]);
});
