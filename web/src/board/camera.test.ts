import { expect, test } from "vitest";
import { Camera } from "./camera";

/** Over a board of 1000 by 500, whose middle is at 500, 250. */
function framed(width: number, height: number): Camera {
  const camera = new Camera({ x: 0, y: 0, width: 1000, height: 500 });
  camera.resize(width, height);
  return camera;
}

test("a wide frame shows the whole board", () => {
  const camera = framed(1400, 500);
  camera.subject.value = [{ x: 100, y: 100 }];
  expect(camera.turned.value).toBe(false);
  expect(camera.target.value).toEqual({ x: 500, y: 250, scale: 1 });
});

test("a phone's frame turns the board, and follows the car since the whole is too small to read", () => {
  const camera = framed(300, 530);
  camera.subject.value = [{ x: 600, y: 200 }];
  expect(camera.turned.value).toBe(true);
  expect(camera.target.value).toEqual({ x: 600, y: 200, scale: 1.05 });
});

test("following draws back until all of its subject is in view", () => {
  const camera = framed(1400, 500);
  camera.toggleFollowing();
  camera.subject.value = [50, 370].map((y) => ({ x: 500, y }));
  expect(camera.target.value).toEqual({ x: 500, y: 210, scale: 1.25 });
});

test("zooming holds the point under the pointer still", () => {
  const camera = framed(1400, 500);
  camera.zoom(4, { x: 200, y: -100 });
  const { x, y, scale } = camera.target.value;
  expect([x + 200 / scale, y - 100 / scale, scale]).toEqual([700, 150, 4]);
});

test("zooming stops at the whole board, and close up", () => {
  const camera = framed(1400, 500);
  camera.zoom(0.1);
  expect(camera.target.value.scale).toBe(1);
  camera.zoom(100);
  expect(camera.target.value.scale).toBe(5);
});

test("a drag ends following, and cannot take the board out of the frame", () => {
  const camera = framed(1400, 500);
  camera.toggleFollowing();
  camera.zoom(2);
  camera.subject.value = [{ x: 500, y: 250 }];
  camera.pan({ x: 9999, y: 9999 });
  expect(camera.following.value).toBe(false);
  expect(camera.target.value).toEqual({ x: 350, y: 125, scale: 2 });
});

test("a turned board moves with the finger", () => {
  const camera = framed(300, 530);
  camera.subject.value = [{ x: 500, y: 250 }];
  camera.pan({ x: 0, y: 105 });
  expect(camera.target.value).toMatchObject({ x: 400, y: 250 });
});
