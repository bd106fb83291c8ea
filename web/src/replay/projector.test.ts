import { beforeEach, expect, test, vi } from "vitest";
import type { BoardHandle } from "../board";
import { changeSettings } from "../browser/settings";
import { moved, RACE, viewOf } from "../race/fixtures";
import { Projector } from "./projector";

const ROUNDS = [
  { entry: 0, view: viewOf(1, 0, 0) },
  { entry: 2, view: viewOf(2, 3, 4) },
  { entry: 4, view: viewOf(3, 8, 9) },
];
const LOG = [moved(1, 0, 3), moved(2, 1, 4), moved(3, 0, 8), moved(4, 1, 9)];
const loaded = () => new Projector({ race: RACE, rounds: ROUNDS, log: LOG, statistics: [] });

function shown({ round, playback }: Projector) {
  const { view, events } = playback.value;
  return { round: round.value, spaces: view.value.cars.map(({ at }) => at), told: events.value.length };
}

/** Puts a board under the projector that calls `during` in each drive, which then ends. */
function onDrive(projector: Projector, during: () => void): void {
  const drive = async (): Promise<void> => during();
  projector.playback.value.board.current = { drive, float() {}, skip() {} } as unknown as BoardHandle;
}

beforeEach(() => {
  changeSettings({ animation: "normal", sound: false });
  vi.stubGlobal("reportError", vi.fn());
});

test("seeking shows the start of a round with the log so far, and stays within the race", () => {
  const projector = loaded();
  projector.seek(1);
  expect(shown(projector)).toEqual({ round: 1, spaces: [3, 4], told: 2 });
  projector.seek(99);
  expect(shown(projector).round).toBe(2);
  projector.seek(-1);
  expect(shown(projector)).toEqual({ round: 0, spaces: [0, 0], told: 0 });
});

test("playing from the finish starts again, and stops by itself at the finish", async () => {
  const projector = loaded();
  projector.seek(projector.finish);
  projector.toggle();
  expect(projector.round.value).toBe(0);
  await vi.waitUntil(() => !projector.playing.value);
  expect(shown(projector)).toEqual({ round: 2, spaces: [8, 9], told: 4 });
});

test("a pause lets the move under way end", async () => {
  const projector = loaded();
  onDrive(projector, () => projector.toggle());
  projector.toggle();
  await new Promise((resolve) => setTimeout(resolve));
  expect(shown(projector)).toEqual({ round: 0, spaces: [3, 0], told: 1 });
});

test("a seek in the middle of a move is not undone as the move ends", async () => {
  const projector = loaded();
  onDrive(projector, () => {
    projector.toggle();
    projector.seek(1);
  });
  projector.toggle();
  await new Promise((resolve) => setTimeout(resolve));
  expect(shown(projector)).toEqual({ round: 1, spaces: [3, 4], told: 2 });
});
