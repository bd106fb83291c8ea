import type { Locator, Page } from "@playwright/test";
import { nextDecision, shortRace, start } from "./driver";
import { expect, test } from "./fixtures";

const board = (page: Page) => page.getByRole("application", { name: /^The board/ });
const signs = (page: Page) => page.locator('[data-tip^="A corner"] .upright');
const myCar = (page: Page) => page.getByRole("img", { name: /^You, car/ });

async function openRace(page: Page) {
  await shortRace(page);
  await start(page);
  await nextDecision(page);
  await board(page).waitFor();
}

async function middle(locator: Locator) {
  const box = await locator.boundingBox();
  if (!box) throw new Error("it is not shown");
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/** The pixels between Baby Park's two signs, which grow as the board is zoomed. */
async function span(page: Page) {
  const [a, b] = [await middle(signs(page).first()), await middle(signs(page).last())];
  return Math.hypot(a.x - b.x, a.y - b.y);
}

async function expectWholeTrack(page: Page) {
  for (const sign of await signs(page).all()) await expect(sign).toBeInViewport({ ratio: 1 });
}

test("the board explains itself, and zooms and pans by mouse and by keyboard", async ({ page }) => {
  await openRace(page);
  await expectWholeTrack(page);
  const whole = await span(page);
  await signs(page).first().hover();
  await expect(page.getByRole("tooltip")).toContainText("A corner with a limit of 3");

  const centre = await middle(board(page));
  await page.mouse.move(centre.x, centre.y);
  await page.mouse.wheel(0, -300);
  await expect.poll(() => span(page)).toBeGreaterThan(1.5 * whole);
  const before = await middle(myCar(page));
  await page.mouse.down();
  await page.mouse.move(centre.x + 100, centre.y, { steps: 4 });
  await page.mouse.up();
  await expect.poll(async () => (await middle(myCar(page))).x - before.x).toBeCloseTo(100, 0);

  await board(page).press("ArrowRight");
  await expect.poll(async () => (await middle(myCar(page))).x - before.x).toBeCloseTo(30, 0);
  await board(page).press("Home");
  await expect.poll(() => span(page)).toBeCloseTo(whole, 0);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 740 }, hasTouch: true });

  test("my car is in view, a tap explains, and a pinch zooms", async ({ page, context }) => {
    await openRace(page);
    await expect(myCar(page)).toBeInViewport({ ratio: 0.99 });
    await myCar(page).tap();
    await expect(page.getByRole("tooltip")).toContainText("You, car");

    await page.getByRole("button", { name: "Show the whole track" }).tap();
    await expectWholeTrack(page);
    const whole = await span(page);
    const { x, y } = await middle(board(page));
    const fingers = (apart: number) => [-apart, apart].map((offset, id) => ({ x: x + offset, y, id }));
    const screen = await context.newCDPSession(page);
    await screen.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(80) });
    await screen.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(async () => (await span(page)) / whole).toBeCloseTo(2, 1);

    await page.getByRole("button", { name: "Follow my car" }).tap();
    await expect(myCar(page)).toBeInViewport({ ratio: 0.99 });
  });
});

test("a car under a bridge shows through it, and still answers the pointer", async ({ page }) => {
  const shape = Array.from({ length: 24 }, (_, step) => {
    const turn = (Math.PI * (step + 0.2)) / 12;
    return { x: 300 * Math.sin(turn), y: 120 * Math.sin(2 * turn) };
  });
  // The grid is at the crossing, and its tunnel takes it underneath.
  const variant = { track: { name: "Eight", length: 48, tunnels: [[46, 47]], shape } };
  const table = {
    setup: { programme: { type: "race", track: "" }, options: {}, variant },
    seats: [{ type: "person", name: "You" }],
  };
  await page.goto("/");
  const created = await page.request.post("/api/tables", { data: table, failOnStatusCode: true });
  await page.goto(`/t/${(await created.json()).id}`);
  await nextDecision(page);
  await expect(page.locator(".board-beneath").filter({ has: myCar(page) })).toBeInViewport();
  await myCar(page).hover();
  await expect(page.getByRole("tooltip")).toContainText("You, car");
});
