import type { Page } from "@playwright/test";
import { decide, nextDecision } from "./driver";
import { expect } from "./fixtures";
import { button, handOver, join, openLobby, test } from "./online";

/** Fills a lobby's grid up to this many cars with bots, and starts the race. */
async function startWithBots(page: Page, cars: number) {
  const seats = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  for (let count = await seats.count(); count < cars; count++) {
    await button(page, "Add: Bot").click();
    await expect(seats).toHaveCount(count + 1);
  }
  await button(page, "Fill open seats with bots").click();
  await expect(button(page, "Fill open seats with bots")).toBeHidden();
  await button(page, "Start the race").click();
}

for (const cars of [6, 8, 12]) {
  test(`the log can be read beside ${cars} cars online`, async ({ page }) => {
    await openLobby(page, "Ada");
    await startWithBots(page, cars);
    await nextDecision(page);
    for (const height of [1000, 900, 800, 700, 600]) {
      await page.setViewportSize({ width: 1280, height });
      const log = page.getByLabel("Race log");
      await expect.poll(async () => (await log.boundingBox())?.height).toBeGreaterThanOrEqual(140);
      await expect(log).toBeInViewport({ ratio: 1 });
    }
  });
}

test("the clock stands through an animation, on every screen at the table", async ({ page, device }) => {
  const guest = await device({ reducedMotion: "no-preference" });
  // The page's own timers are stopped below, so an animation lasts for as long as the test needs.
  await guest.clock.install();
  await join(
    guest,
    await openLobby(page, "Ada", () => page.getByLabel("Turn clock").selectOption("1 hour")),
    "Bo",
  );
  await startWithBots(page, 12);
  await handOver(page);
  const plan = await nextDecision(guest);
  await guest.clock.pauseAt((await guest.evaluate(() => Date.now())) + 15_000);
  if (plan) await decide(guest, plan);

  const clock = (driver: Page) => driver.getByRole("timer");
  for (const driver of [guest, page])
    await expect(clock(driver)).toHaveAccessibleName(/waiting until everyone/);
  await expect(button(guest, "Skip")).toBeVisible();
  const reading = await clock(guest).innerText();
  await expect(clock(page)).toHaveText(reading);

  await button(guest, "Skip").click();
  for (const driver of [guest, page]) await expect(clock(driver)).toHaveAccessibleName("Turn clock");
  await expect(clock(page)).not.toHaveText(reading);
});
