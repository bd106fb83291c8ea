import { render } from "preact";
import { act } from "preact/test-utils";
import { expect, test } from "vitest";
import { Camera } from "./camera";
import { Director } from "./director";
import { crossroads, track } from "./fixtures";
import { Traffic } from "./Traffic";
import type { BoardCar } from "./types";

const car = (number: number, at: number): BoardCar => ({ number, at, lane: 0, name: "Ann", colour: "red" });

function show(cars: BoardCar[], bananas: number[] = []) {
  const [road, picture] = [crossroads(), document.createElement("div")];
  const director = new Director(road, track());
  const camera = new Camera({ x: 0, y: 0, width: 100, height: 100 });
  const hazards = { spaces: bananas, art: null, text: "A banana" };
  render(<Traffic {...{ road, camera, director, cars, hazards }} />, picture);
  const name = (piece: Element): string =>
    `${piece.getAttribute("data-car") ?? "banana"}${piece.closest("[mask]") ? " dimmed" : ""}`;
  return { director, picture, fromBelow: () => [...picture.querySelectorAll('[role="img"]')].map(name) };
}

test("what is under a bridge is dimmed, and drawn before what is on it, whoever's turn it is", () => {
  const { fromBelow } = show([car(1, 30), { ...car(2, 50), active: true }], [11, 31]);
  expect(fromBelow()).toEqual(["2 dimmed", "banana dimmed", "1", "banana"]);
});

test("a car changes level as it drives", async () => {
  const { director, fromBelow } = show([car(1, 5), car(2, 10)]);
  director.speed = Infinity;
  await act(
    async () => void (await Promise.all([director.drive(1, car(1, 11)), director.drive(2, car(2, 30))])),
  );
  expect(fromBelow()).toEqual(["1 dimmed", "2"]);
});

test("a car that is hidden by one on the bridge gets a tag with its number", () => {
  const tags = (cars: BoardCar[]) =>
    [...show(cars).picture.querySelectorAll(".board-kart-tag")].map((tag) => tag.textContent);
  expect(tags([car(1, 30), car(2, 10)])).toEqual(["2"]);
  expect(tags([car(1, 31), car(2, 10)])).toEqual([]);
});
