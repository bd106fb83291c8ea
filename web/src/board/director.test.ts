import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { TrackSpec } from "../generated/TrackSpec";
import { Director } from "./director";
import type { Road } from "./road";

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

function fast() {
  const director = new Director({} as Road, {} as TrackSpec);
  director.speed = 4;
  return { director, shown: () => director.overlays.value.map(({ content }) => content) };
}

test("an overlay replaces the one in its place, and lasts as the speed says", () => {
  const { director, shown } = fast();
  director.overlay("combo", "two", 1000);
  director.overlay("news", "alarm", 2000);
  director.overlay("combo", "three", 1000);
  expect(shown()).toEqual(["alarm", "three"]);
  vi.advanceTimersByTime(250);
  expect(shown()).toEqual(["alarm"]);
});

test("neither speed nor a skip can bring two flashes closer together", () => {
  const { director, shown } = fast();
  const flash = (name: string) => director.overlay("flash", name, 1000, { steady: true });
  flash("first");
  vi.advanceTimersByTime(900);
  flash("second");
  expect(shown()).toEqual(["first"]);
  director.skip();
  flash("third");
  expect(shown()).toEqual([]);
  vi.advanceTimersByTime(100);
  flash("fourth");
  expect(shown()).toEqual(["fourth"]);
});
