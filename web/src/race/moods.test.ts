import { expect, test } from "vitest";
import type { CarView } from "../generated/CarView";
import type { Event } from "../generated/Event";
import { viewOf } from "./fixtures";
import { moodsOf } from "./moods";

function moods(events: Event[], ...changes: Partial<CarView>[]) {
  const view = viewOf(2, 9, 8, 7);
  return moodsOf({ ...view, cars: view.cars.map((car, seat) => ({ ...car, ...changes[seat] })) }, events);
}

const turn = (seat: number): Event => ({ type: "turn-started", seat });
const aimed = (seat: number): Event => ({ type: "aimed", seat, item: "bomb", target: 0 });
const HIT: Event = { type: "hit", seat: 0, item: "bomb" };

test("the leader is proud of it, but not on the grid", () => {
  expect(moods([])).toEqual(["leading", "calm", "calm"]);
  expect(moodsOf(viewOf(1, -1, -1), [])).toEqual(["calm", "calm"]);
});

test("an item worries its target, and then hurts it to the joy of whoever threw it", () => {
  expect(moods([aimed(2)], { incoming: ["bomb"] })).toEqual(["worried", "calm", "calm"]);
  const round: Event = { type: "round-started", round: 2 };
  expect(moods([aimed(2), aimed(1), round, turn(0), HIT])).toEqual(["hurt", "calm", "gloating"]);
});

test("a throw that was blocked gets no credit for a later hit", () => {
  const blocked: Event = { type: "averted", seat: 0, item: "bomb", by: "horn" };
  expect(moods([aimed(2), turn(0), blocked])).toEqual(["gloating", "calm", "calm"]);
  expect(moods([aimed(2), turn(0), blocked, aimed(1), turn(0), HIT])).toEqual(["hurt", "gloating", "calm"]);
});

test("the strongest feeling shows, until the driver's next turn", () => {
  const events: Event[] = [
    turn(1),
    { type: "spun-out", seat: 1, stress: 1 },
    { type: "item-drawn", seat: 1 },
    turn(2),
    { type: "item-drawn", seat: 2 },
  ];
  expect(moods(events)).toEqual(["leading", "dizzy", "eager"]);
  expect(moods([...events, turn(1)])).toEqual(["leading", "calm", "eager"]);
});

test("the crown waits for the end of the round", () => {
  const home = (round: number): Partial<CarView> => ({ status: { type: "finished", round } });
  expect(moods([], home(2))[0]).toBe("glad");
  expect(moods([], home(1), home(1), { status: { type: "out", round: 1 } })).toEqual([
    "triumphant",
    "glad",
    "glum",
  ]);
});
