import type { Page } from "@playwright/test";
import type { PublicView } from "../src/generated/PublicView";
import type { RaceInfo } from "../src/generated/RaceInfo";
import { babyPark, finish, nextDecision, pickCards, play, shortRace, start } from "./driver";
import { expect, expectUsable, test } from "./fixtures";

test.use({ viewport: { width: 360, height: 640 } });

const strip = (page: Page) => page.getByRole("region", { name: "Road ahead" });

/** Starts one lap with Weather, and gives what the server last said of it. */
async function raceOn(page: Page, track: RegExp) {
  const told = {} as { race: RaceInfo; view: PublicView };
  page.on("websocket", (socket) =>
    socket.on("framereceived", ({ payload }) => Object.assign(told, JSON.parse(`${payload}`))),
  );
  await shortRace(page);
  await page.getByRole("radio", { name: track }).check();
  await page.getByRole("checkbox", { name: "Weather" }).check();
  await start(page);
  await nextDecision(page);
  return told;
}

test("the next corner's limit in force can be read at every decision of a phone race", async ({ page }) => {
  const told = await raceOn(page, /Italy/);
  const { game, facts, drivers } = told.race;
  const seat = drivers.findIndex(({ name }) => name === "You");
  await expect(page.locator('.board [data-tip*="with a limit of"] text')).toHaveText(
    facts.limits.map(String),
  );

  const note = strip(page).getByRole("button").first();
  const body = page.getByRole("img", { name: /^You, car/ }).locator(".board-kart-mine");
  const read = new Set<number>();
  await play(page, async () => {
    const { at } = told.view.cars[seat];
    const next = game.track.corners.findIndex((corner) => corner.at > at);
    if (next < 0) return false;
    read.add(next);
    const spaces = game.track.corners[next].at - at - 1;
    await expect(note).toHaveText(`${facts.limits[next]}${spaces} to go`);
    await expect(note).toBeInViewport({ ratio: 1 });
    await expect(body).toBeInViewport();
    const scale = () =>
      body.evaluate((shape: SVGGraphicsElement) => {
        const { a, b } = shape.getScreenCTM() ?? new DOMMatrix([0, 0, 0, 0, 0, 0]);
        return Math.round(32 * Math.hypot(a, b));
      });
    await expect.poll(scale, "the car's length in pixels").toBeGreaterThanOrEqual(32);
    return false;
  });
  await expect(finish(page)).toBeVisible();
  expect(read.size).toBeGreaterThan(1);
});

test("a short phone shows places, gaps, the lap, a map and a plan's landing, and has room for the board", async ({
  page,
}) => {
  const told = await raceOn(page, /Spain/);
  await pickCards(page);
  await expect(strip(page).locator(".ahead-mark").first()).toBeInViewport();
  await expect(page.locator(".board-mark").first()).toBeAttached();
  await expect(strip(page).locator(".ahead-mark")).toHaveCount(await page.locator(".board-mark").count());
  await expect(page.locator(".board-overview circle")).toHaveCount(6);
  await expect(page.getByRole("button", { name: "Standings and log" })).toContainText("Lap 1/1");

  const { cars } = told.view;
  const last = cars.findIndex(({ place }) => place === 6);
  const gap = Math.max(...cars.map(({ at }) => at)) - cars[last].at;
  const place = page.locator(".standing-place").nth(last);
  await expect(place).toHaveText(`6th−${gap}`);
  await expect(place).toBeInViewport({ ratio: 1 });
  expect((await page.locator(".race-board").boundingBox())?.height).toBeGreaterThan(200);
  await expectUsable(page);
});

test("in a large field a phone's standings keep the driver's own place in view", async ({ page }) => {
  await babyPark(page, { laps: 1 }, undefined, 11);
  await play(page, async () => {
    await expect(page.locator(".standing.mine")).toBeInViewport({ ratio: 0.9 });
    return false;
  });
});
