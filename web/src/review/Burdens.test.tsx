import { render } from "preact";
import { expect, test } from "vitest";
import type { CarView } from "../generated/CarView";
import type { RaceInfo } from "../generated/RaceInfo";
import type { View } from "../generated/View";
import { RACE } from "../race/fixtures";
import { Burdens } from "./Burdens";

const shell = { id: "red-shell", title: { code: "item-name-red-shell" }, hit: 2 };

function shown(car: Partial<CarView>, mine: object): string {
  const cars = [{ played: [], incoming: [], ink: null, ...car }];
  const view = { public: { cars }, mine: { seat: 0, ...mine } } as unknown as View;
  const page = document.createElement("div");
  render(<Burdens race={{ ...RACE, items: [shell] } as RaceInfo} view={view} />, page);
  return page.textContent;
}

test("a plan is shown with the item that is about to hit it", () => {
  expect(shown({ incoming: ["red-shell"] }, { step: "plan" })).toMatch(/Incoming: .*red shell.*up to .?2/);
});

test("later in the turn, the item has hit, and one that waits for the next turn is left out", () => {
  expect(shown({}, { step: "react", turn: { kart: { hit: "red-shell" } } })).toMatch(/Hit by .*red shell/);
  expect(shown({ incoming: ["red-shell"] }, { step: "react", turn: { kart: { hit: null } } })).toBe("");
});
