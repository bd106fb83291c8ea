import { expect, test } from "vitest";
import { track } from "../board/fixtures";
import type { Corner } from "../generated/Corner";
import type { RaceInfo } from "../generated/RaceInfo";
import { linesAhead, sight, within } from "./ahead";

const corners = [10, 30].map((at) => ({ at, limit: 5 }) as Corner);
const RACE = {
  game: { track: track({ corners }), road: ["limit-1", null] },
  facts: { limits: [4, 5] },
} as RaceInfo;

const ahead = (at: number) =>
  linesAhead(RACE, { at, finish: 80 }).map(({ clear, corner }) => [clear, corner?.limit]);

test("corners come nearest first, lap after lap, with the limit in force, and end at the finish", () => {
  expect(ahead(29)).toEqual([
    [0, 5],
    [20, 4],
    [40, 5],
    [50, undefined],
  ]);
  expect(ahead(-2)[0]).toEqual([11, 4]);
  expect(ahead(70)).toEqual([[9, undefined]]);
  expect(ahead(79)).toEqual([[0, undefined]]);
  expect(ahead(80)).toEqual([]);
});

test("the strip reaches the next line and every landing space, even one behind the car", () => {
  const car = { at: 10, finish: 80 };
  const [next] = linesAhead(RACE, car);
  expect(sight(car, next, [])).toEqual([10, 34]);
  expect(sight(car, next, [9, 37])).toEqual([9, 37]);
});

test("a stretch is cut to the window on each lap, also where it spans the start line", () => {
  expect(within([38, 2], [0, 39], 40)).toEqual([
    [0, 2],
    [38, 39],
  ]);
  expect(within([5, 8], [46, 60], 40)).toEqual([[46, 48]]);
  expect(within([5, 8], [9, 44], 40)).toEqual([]);
});
