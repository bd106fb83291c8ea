import { beforeEach, expect, test, vi } from "vitest";
import type { BoardHandle } from "../board";
import { changeSettings } from "../browser/settings";
import { logged, moved, RACE, viewOf } from "./fixtures";
import { Playback } from "./playback";

beforeEach(() => {
  changeSettings({ animation: "normal", sound: false });
  vi.stubGlobal("reportError", vi.fn());
});

/** A playback on a board whose drives last until `arrive` is called. */
function staged() {
  const playback = new Playback(RACE, { log: [moved(1, 0, 0)], view: viewOf(1, 0, 0), cockpits: [] });
  const ends: (() => void)[] = [];
  const drive = vi.fn(() => new Promise<void>((resolve) => ends.push(resolve)));
  playback.board.current = { drive, float: vi.fn(), skip: vi.fn() } as unknown as BoardHandle;
  const arrive = async (): Promise<void> => {
    ends.shift()?.();
    await new Promise((resolve) => setTimeout(resolve));
  };
  return { playback, drive, arrive, spaces: () => playback.view.value.cars.map(({ at }) => at) };
}

const TWO_MOVES = { log: [moved(2, 0, 5), moved(3, 1, 7)], view: viewOf(2, 5, 7), cockpits: [] };

test("what happened before the page opened is told, and not acted out", () => {
  const { playback, drive } = staged();
  expect(playback.events.value).toHaveLength(1);
  expect(drive).not.toHaveBeenCalled();
});

test("moves are shown one at a time, each counting as it ends, and then the server's view takes over", async () => {
  const { playback, arrive, spaces } = staged();
  void playback.add(TWO_MOVES);
  expect([playback.animating.value, spaces()]).toEqual([true, [0, 0]]);
  await arrive();
  expect(spaces()).toEqual([5, 0]);
  await arrive();
  expect(playback.view.value).toBe(TWO_MOVES.view);
  expect(playback.animating.value).toBe(false);
});

test("a skip jumps to the present, and loses no event", async () => {
  const { playback, drive } = staged();
  const shown = playback.add(TWO_MOVES);
  playback.skip();
  await shown;
  expect(drive).toHaveBeenCalledOnce();
  expect(playback.events.value).toHaveLength(3);
  expect(playback.view.value).toBe(TWO_MOVES.view);
});

test.each([
  ["what a page missed", (playback: Playback) => playback.hurry()],
  ["a race with animation off", () => changeSettings({ animation: "off" })],
])("%s is not acted out", async (_, prepare) => {
  const { playback, drive, spaces } = staged();
  prepare(playback);
  await playback.add(TWO_MOVES);
  expect(drive).not.toHaveBeenCalled();
  expect(spaces()).toEqual([5, 7]);
});

test("a fault in an animation is reported, and does not stop the race", async () => {
  const { playback, drive, spaces } = staged();
  drive.mockRejectedValue(new Error("no such car"));
  await playback.add(TWO_MOVES);
  expect(reportError).toHaveBeenCalledTimes(2);
  expect(spaces()).toEqual([5, 7]);
});

test("an undo takes events out of the story, but not a hint", async () => {
  const { playback } = staged();
  const shift = logged(2, { type: "shifted", seat: 0, from: 1, gear: 2 });
  await playback.add({
    log: [shift, { n: 3, type: "hint", seat: 0 }, { n: 4, type: "undo", seat: 0, back_to: 1 }],
    view: viewOf(1, 0, 0),
    cockpits: [],
  });
  expect(playback.story.value.map(({ type }) => type)).toEqual(["moved", "hint"]);
});
