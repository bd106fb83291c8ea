import type { Locator, Page } from "@playwright/test";
import { handCards, mainButton, nextDecision, pickCards, start } from "./driver";
import { expect, test } from "./fixtures";
import { button } from "./online";

const cover = (page: Page, name: string) => page.getByRole("heading", { name: `Over to ${name}` });

/** Ada, who shares the screen with Bob, has picked her cards. */
async function readyToDrive(page: Page) {
  await page.goto("/new?preset=first-race");
  await page.getByLabel("Driver 2", { exact: true }).selectOption("person");
  await page.getByLabel("Name of driver 1").fill("Ada");
  await page.getByLabel("Name of driver 2").fill("Bob");
  await start(page);
  await button(page, "Show my hand").click();
  await nextDecision(page);
  await pickCards(page);
}

async function boxOf(element: Locator) {
  const box = await element.boundingBox();
  if (!box) throw new Error("The element is not on show.");
  return box;
}

test("Enter drives after picks with the mouse, and no further Enter lifts the cover", async ({ page }) => {
  await readyToDrive(page);
  await page.keyboard.down("Enter");
  await expect(cover(page, "Bob")).toBeFocused();
  await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("Enter");
  await expect(cover(page, "Bob")).toBeFocused();
  await expect(handCards(page)).toHaveCount(0);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(handCards(page)).toHaveCount(7);
});

for (const [width, height] of [
  [1280, 800],
  [390, 720],
  [320, 640],
  [740, 360],
] as const) {
  test(`no button of the cover lies where the main one was, at ${width}×${height}`, async ({ page }) => {
    await page.setViewportSize({ width, height });
    await readyToDrive(page);
    const main = await boxOf(mainButton(page));
    await mainButton(page).click();
    await expect(cover(page, "Bob")).toBeVisible();
    for (const name of ["Show my hand", "Ada: take the plan back"]) {
      const box = await boxOf(button(page, name));
      expect(box.y + box.height, name).toBeLessThanOrEqual(main.y);
    }
  });
}

test("the rest of a double or triple click takes no second decision", async ({ page }) => {
  await page.goto("/new?preset=first-race");
  await start(page);
  const plan = await nextDecision(page);
  await pickCards(page);
  await mainButton(page).click();
  const turn = await nextDecision(page, plan);
  for (const clickCount of [2, 3]) {
    await page.mouse.down({ clickCount });
    await page.mouse.up({ clickCount });
  }
  // The coach answers only after anything that the clicks have sent.
  await page.keyboard.press("h");
  await expect(page.getByRole("region", { name: "Hint" })).toBeVisible();
  expect(await nextDecision(page)).toEqual(turn);
});
