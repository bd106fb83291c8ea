import type { Page } from "@playwright/test";
import { finish, nextDecision, setLaps, start } from "./driver";
import { expect, expectUsable, test } from "./fixtures";
import { button, handOver, retire } from "./online";

const podium = (page: Page) => page.getByRole("list", { name: "Podium" });
const headline = (page: Page) => page.getByRole("heading", { level: 1 });

async function removeRivals(page: Page, rivals: number) {
  for (let removed = 0; removed < rivals; removed++) await button(page, "Remove driver 2").click();
}

/** Counts the notes that the page plays. */
async function countNotes(page: Page) {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.notes = Number(sessionStorage.notes ?? 0) + 1;
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => Number(sessionStorage.notes ?? 0));
}

test("a lone driver who retires wins nothing, on the finish screen or in the replay", async ({ page }) => {
  const notes = await countNotes(page);
  await page.goto("/new?preset=first-race");
  await removeRivals(page, 2);
  await start(page);
  await retire(page);
  await expect(headline(page)).toHaveText("No car finishes");
  await expect(page.getByText("You do not finish.")).toBeVisible();
  await expect(page.locator(".podium, .confetti")).toHaveCount(0);
  await expectUsable(page);
  expect(await notes()).toBe(0);

  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("region", { name: "Replay controls" })).toContainText("No car finishes");
  await expect(button(page, /^You, car 1\. Out of the race/)).not.toContainText("1st");

  await page.goBack();
  await button(page, "Race again").click();
  await nextDecision(page);
  await handOver(page);
  await expect(headline(page)).toHaveText("You win!");
  await expect.poll(notes).toBeGreaterThan(0);
});

test("a driver who retires from a field of three has no place and no step", async ({ page }) => {
  await page.goto("/new?preset=first-race");
  await start(page);
  await retire(page);
  await expect(finish(page)).toBeVisible();
  await expect(podium(page).getByRole("listitem")).toHaveCount(2);
  await expect(podium(page)).not.toContainText("You");
  await expect(page.getByText("You do not finish.")).toBeVisible();
  await expect(page.getByRole("rowheader", { name: /You/ })).toHaveText(/^–/);
  await expect(page.getByRole("img", { name: /You from \w+ to out of the race/ })).toBeVisible();
});

test("a title needs a finish, but not in the last race", async ({ page }) => {
  await page.goto("/new?preset=first-race");
  await removeRivals(page, 2);
  await page.getByRole("radio", { name: "Custom season" }).check();
  await setLaps(page, 1);
  await start(page);
  await retire(page);
  await button(page, "Next race").click();
  await retire(page);
  await expect(page.getByRole("heading", { name: "Final standings" })).toBeVisible();
  await expect(headline(page)).toHaveText("No car finishes");
  await expect(podium(page)).toHaveCount(0);

  await button(page, "Race again").click();
  await nextDecision(page);
  await handOver(page);
  await button(page, "Next race").click();
  await retire(page);
  await expect(headline(page)).toHaveText("You win the title!");
});
