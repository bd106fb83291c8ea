import type { Page } from "@playwright/test";
import { babyPark, handCards, mainButton, nextDecision, pickCards, play } from "./driver";
import { DEVICES, expect, expectUsable, test } from "./fixtures";

const board = (page: Page) => page.getByRole("application", { name: /^The board/ });
const choices = (page: Page) => page.getByRole("group", { name: "Choices" });
const log = (page: Page) => page.getByRole("region", { name: "Race log" });
const picked = (page: Page) => handCards(page).and(page.locator('[aria-pressed="true"]'));

test("a round takes three taps: a space to land on, Drive, and the space to end on", async ({ page }) => {
  await babyPark(page, {});
  const plan = await nextDecision(page);
  const landing = board(page)
    .getByRole("button", { name: /^Play \d.*free/ })
    .last();
  const speed = Number((await landing.getAttribute("aria-label"))?.match(/drive (\d+)/)?.[1]);
  await landing.click();
  await expect(mainButton(page)).toContainText(`Drive ${speed}`);
  await expect(mainButton(page)).toBeFocused();
  await mainButton(page).click();
  await nextDecision(page, plan);

  await board(page)
    .getByRole("button", { name: /^Adrenaline to here, and end the turn/ })
    .click();
  await expect(page.getByRole("banner")).toContainText("Round 2");
  await expect(log(page)).toContainText("use adrenaline");
});

test("a sweep picks the cards that it crosses, as far as the gear allows", async ({ page }) => {
  await babyPark(page, {});
  await nextDecision(page);
  await handCards(page).first().hover();
  await page.mouse.down();
  await handCards(page).nth(1).hover();
  await expect(picked(page)).toHaveCount(2);
  await handCards(page).last().hover();
  await handCards(page).first().hover();
  await page.mouse.up();
  await expect(mainButton(page)).toContainText("gear 3");
  await expect(picked(page)).toHaveCount(3);
});

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test("a bonus is one stepper, and what was planned is the turn's main button after a reload", async ({
      page,
    }) => {
      // With limits this high, no corner takes the main button over.
      const variant = { items: { star: { a: 9, b: 9, limit: 5 } } };
      await babyPark(page, { items: true, item_mix: { star: { a: 5, b: 5 } } }, variant);
      const star = choices(page).getByRole("button", { name: /^Star/ });
      const plan = await play(page, async ({ step }) => step === "plan" && (await star.count()) > 0);
      await pickCards(page);
      await star.click();
      await choices(page).getByRole("button", { name: "Change to: Star +1" }).click();
      await expect(star).toContainText("Star +1");
      await expectUsable(page);
      await mainButton(page).click();
      await nextDecision(page, plan);

      await page.reload();
      await expect(mainButton(page)).toContainText("Star +1");
      await expect(choices(page).getByRole("button", { name: /^Star \+/ })).toHaveCount(1);
      await choices(page).getByRole("button", { name: "Change to: Star +2" }).click();
      await expect(mainButton(page)).toContainText("Star +2");
      await expectUsable(page);
    });
  });
}

test("an item is aimed by tapping a car", async ({ page }) => {
  const variant = { items: { dart: { name: "Dart", a: 9, b: 9, aim: "choice", hit: 1 } } };
  await babyPark(page, { items: true, item_mix: { dart: { a: 9, b: 9 } } }, variant, 3);
  const targets = board(page).getByRole("button", { name: /dart/i });
  await play(page, async ({ step }) => step === "item" && (await targets.count()) > 0);
  const rival = (await targets.last().getAttribute("aria-label"))?.match(/at (\w+)/)?.[1];
  await targets.last().click();
  await expect(log(page)).toContainText(new RegExp(`You aim .*dart at ${rival}`, "i"));
});

test("a discard that is picked early holds until the turn ends", async ({ page }) => {
  await babyPark(page, {});
  const plan = await nextDecision(page);
  await handCards(page).first().click();
  await mainButton(page).click();
  const turn = await nextDecision(page, plan);
  await handCards(page).first().click();
  await choices(page)
    .getByRole("button", { name: /^Adrenaline/ })
    .click();
  await nextDecision(page, turn);
  await expect(mainButton(page)).toContainText("discard 1");
});
