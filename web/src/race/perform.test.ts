import { expect, test, vi } from "vitest";
import type { BoardHandle } from "../board";
import type { Event } from "../generated/Event";
import type { RaceInfo } from "../generated/RaceInfo";
import { itemWith, RACE, viewOf } from "./fixtures";
import { actFor } from "./perform";

const race = {
  ...RACE,
  game: { ...RACE.game, options: {} },
  items: [itemWith("comet", { aim: "leader", hit: 5 }), itemWith("eclipse", { powers: ["storm"] })],
} as RaceInfo;

/** What an event lays over the board and how long it pauses, where no effect ever ends. */
async function acted(event: Event) {
  const endless = () => new Promise(() => {});
  const overlay = vi.fn();
  const board = { overlay, burst: endless, knock: endless, float: endless, fly: async () => {} };
  let paused = 0;
  const act = actFor(event, { race, viewers: [0], before: [], coming: viewOf(1, 0, 0) });
  await act?.({
    board: board as unknown as BoardHandle,
    pause: async (ms) => {
      paused += ms;
    },
  });
  return [overlay.mock.calls.map(([place]) => place), paused];
}

test.each<[Event, string[], number]>([
  [{ type: "item-drawn", seat: 0 }, ["roulette"], 250],
  [{ type: "item-drawn", seat: 1 }, [], 250],
  [{ type: "item-used", seat: 1, item: "eclipse", kept: false }, ["flash"], 420],
  [{ type: "aimed", seat: 1, item: "comet", target: 0 }, ["news"], 0],
  [{ type: "hit", seat: 1, item: "comet" }, ["jolt"], 600],
  [{ type: "inked", seat: 0, card: "2" }, ["splat"], 120],
  [{ type: "inked", seat: 1, card: "2" }, [], 120],
])("%j shows %j, and the race does not wait for it", async (event, overlays, ms) => {
  expect(await acted(event)).toEqual([overlays, ms]);
});
