import { expect, test } from "vitest";
import type { Action } from "../generated/Action";
import type { Offer } from "../generated/Offer";
import { RACE } from "../race/fixtures";
import { caption } from "./captions";
import { inWords } from "./notes";
import type { Situation } from "./seating";

const situation = {
  race: { ...RACE, items: [], game: { ...RACE.game, options: {} } },
  car: { coins: 0 },
  cockpit: { mine: { step: "react", item: null } },
} as unknown as Situation;

const CHORES: Action[] = [
  { type: "scrap" },
  { type: "cool", count: 1 },
  { type: "supercool", count: 1 },
  { type: "reduce", count: 1 },
];

test.each(CHORES)("$type says so where the turn would run on into a spin-out", (action) => {
  const outcomes = [{ at: 9, speed: 7, heat: 1, odds: 1, spin_out: 6 }];
  const offer = { action, path: [action], outcomes } as Offer;
  expect(inWords(caption(offer, situation).notes)).toContain("you spin out");
});
