import { expect, test } from "vitest";
import type { Replay } from "../generated/Replay";
import type { SeasonStanding } from "../generated/SeasonStanding";
import { RACE } from "./fixtures";
import { raceResults, seasonResults, verdict } from "./results";

test("a race's results go best first, and a car that never saw the flag has no place", () => {
  const statistics = [
    { place: 3, finished: null },
    { place: 1, finished: 9 },
    { place: 2, finished: 10 },
  ];
  expect(raceResults({ statistics } as Replay)).toEqual([
    { seat: 1, place: 1 },
    { seat: 2, place: 2 },
    { seat: 0, place: null },
  ]);
});

test("one finish is enough for a place in a season, even without points", () => {
  const standings = [
    { seat: 1, points: 0, scores: [{ out: true }, { out: false }] },
    { seat: 0, points: 0, scores: [{ out: true }, { out: true }] },
  ];
  expect(seasonResults(standings as SeasonStanding[]).map(({ place }) => place)).toEqual([1, null]);
});

test("the verdict names the winner, speaks to a nameless one, or says that there is none", () => {
  expect(verdict(RACE, [{ seat: 1, place: 1 }], "season")).toBe("Ada wins the title!");
  expect(verdict(RACE, [{ seat: 0, place: 1 }])).toBe("You win!");
  expect(verdict(RACE, [{ seat: 0, place: null }])).toBe("No car finishes");
});
