import { expect, test } from "vitest";
import { crossroads, ring, track } from "../../board/fixtures";
import { distance, type Point } from "../../board/road";
import { newCorner } from "./edits";
import {
  atWorkingSize,
  boundsOf,
  evenShape,
  nearest,
  pull,
  roughRoad,
  shapeOf,
  smoothed,
  supple,
} from "./shape";

const box = (width: number, height: number): Point[] => [
  { x: 0, y: 0 },
  { x: width, y: 0 },
  { x: width, y: height },
  { x: 0, y: height },
];
const gaps = (loop: Point[]): number[] =>
  loop.map((point, index) => distance(point, loop.at(index - 1) ?? point));
const SPEC = track({ corners: [newCorner(10, 3)] });
const CIRCLE = shapeOf(ring(), SPEC);

test("a shape in large units is scaled up, and one of a usable size is left alone", () => {
  expect(boundsOf(atWorkingSize(box(2, 1)))).toMatchObject({ width: 1000, height: 500 });
  expect(atWorkingSize(box(600, 300))).toEqual(box(600, 300));
  expect(atWorkingSize(box(0, 0))).toEqual(box(0, 0));
});

test("a drawn loop becomes evenly spaced points, from where the drawing began", () => {
  const shape = evenShape(box(900, 300), 100);
  expect(shape).toHaveLength(70);
  expect(shape[0]).toEqual({ x: 0, y: 0 });
  expect(Math.max(...gaps(shape)) / Math.min(...gaps(shape))).toBeLessThan(1.05);
});

test("a pull moves what is held all the way, its neighbours less, and the far side not at all", () => {
  const pulled = pull(CIRCLE, { x: 0, y: 200 }, { x: 0, y: 260 }, 0.1);
  const moves = pulled.map((point, index) => Math.round(distance(point, CIRCLE[index] ?? point)));
  expect([10, 8, 12, 14, 30].map((index) => moves[index])).toEqual([60, 30, 30, 0, 0]);
  expect(pulled[10]).toEqual({ x: 0, y: 260, at: 10 });
});

test("smoothing flattens a spike, and keeps a corner on its point", () => {
  const { y, at } = smoothed(CIRCLE.with(10, { x: 0, y: 300, at: 10 }))[10] ?? {};
  expect(y).toBeLessThan(255);
  expect(at).toBe(10);
});

test("a supple shape gains points where they are sparse, and loses crowded ones that hold no corner", () => {
  const crowd = [
    { x: 1, y: 0 },
    { x: 2, y: 0, at: 3 },
  ];
  const shape = supple(box(400, 400).toSpliced(1, 0, ...crowd), 40);
  expect(Math.max(...gaps(shape))).toBeLessThan(70);
  expect(shape.slice(0, 2)).toEqual([{ x: 0, y: 0 }, crowd[1]]);
});

test("a rough road puts a corner's space on its point, and shares out the others", () => {
  const road = roughRoad(CIRCLE.with(10, { x: 0, y: 200, at: 20 }), SPEC);
  expect(nearest(road, { x: 0, y: 230 })).toBe(20);
  expect(nearest(road, { x: 141, y: 141 })).toBe(10);
});

test("a stroke keeps to its own road through a crossing", () => {
  const [road, point] = [crossroads(), { x: 2, y: 14 }];
  expect(nearest(road, point)).toBe(31);
  expect(nearest(road, point, 10)).toBe(11);
  expect(nearest(road, { x: 0, y: 180 }, 10)).toBe(35);
});
