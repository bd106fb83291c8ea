import { expect, test } from "vitest";
import { crossroads } from "./fixtures";
import { markPlace } from "./places";
import { distance } from "./road";

test("a mark under a bridge moves aside only for one on top of it", () => {
  const road = crossroads();
  const place = (at: number, ...marked: number[]) =>
    markPlace(
      road,
      [],
      marked.map((one) => ({ at: one })),
      at,
    );
  expect(place(10, 10)).toMatchObject({ x: 0, y: 0 });
  expect(distance(place(10, 10, 30), place(30, 10, 30))).toBeGreaterThan(18);
  expect(place(30, 10, 30)).toEqual(place(30, 30));
});
