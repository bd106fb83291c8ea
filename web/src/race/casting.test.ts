import { expect, test } from "vitest";
import { CAST } from "../art/cast";
import { characterOf } from "./casting";

const cast = (seats: Parameters<typeof characterOf>[0]) => seats.map((_, seat) => characterOf(seats, seat));
const bots = (...colours: number[]) => colours.map((colour) => ({ type: "bot", colour }));

test("a full grid on which nobody chose has every face once", () => {
  expect(cast(bots(...CAST.keys()))).toEqual(CAST);
});

test("a chosen face is kept, even twice, and is given to nobody else", () => {
  const walrus = (colour: number) => ({ type: "person", colour, character: "walrus" as const });
  expect(cast([...bots(11, 0), walrus(3), walrus(4)])).toEqual(["tiger", "shark", "walrus", "walrus"]);
});

test("an open seat takes no face, so starting the race changes none", () => {
  expect(characterOf([{ type: "open", colour: 0 }, ...bots(0)], 1)).toBe(characterOf(bots(0), 0));
});
