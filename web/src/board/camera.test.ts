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

test("following takes in its setting if that stays legible, and otherwise keeps to its subject", () => {
  const camera = framed(400, 230);
  camera.subject.value = [{ x: 300, y: 250 }];
  camera.setting.value = [{ x: 720, y: 250 }];
  expect(camera.target.value).toEqual({ x: 510, y: 250, scale: 0.8 });
  camera.setting.value = [{ x: 900, y: 250 }];
  expect(camera.target.value).toEqual({ x: 300, y: 250, scale: 1.05 });
});

test("a car is enlarged by as much as following draws back, but not on the whole board", () => {
  const camera = framed(400, 230);
  camera.subject.value = [100, 820].map((x) => ({ x, y: 250 }));
  expect([camera.enlargement.value, camera.close.value]).toEqual([2, true]);
  camera.showWhole();
  expect([camera.enlargement.value, camera.close.value]).toEqual([1, false]);
});

test("the camera knows when what it follows lies at the top right, on a turned board too", () => {
  const [wide, tall] = [framed(400, 230), framed(300, 530)];
  const rising = [
    { x: 350, y: 300 },
    { x: 650, y: 200 },
  ];
  const falling = [
    { x: 350, y: 200 },
    { x: 650, y: 300 },
  ];
  const covered = (points: typeof rising) =>
    [wide, tall].map((camera) => {
      camera.subject.value = points;
      return camera.followsInto(110, 100);
    });
  expect(covered(rising)).toEqual([true, false]);
  expect(covered(falling)).toEqual([false, true]);
});
