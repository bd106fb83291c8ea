import type { Page } from "@playwright/test";
import { babyPark, handCards, mainButton, nextDecision, play } from "./driver";
import { expect, test } from "./fixtures";

/** Races alone with piles of one kind of item, as far as the first plan with it in the slot. */
async function holding(page: Page, item: string, name: string) {
  await babyPark(page, { items: true, item_mix: { [item]: { a: 5, b: 5 } } });
  const held = page.getByRole("button", { name, exact: true });
  return play(page, async ({ step }) => step === "plan" && (await held.count()) > 0);
}

const choice = (page: Page, name: RegExp) =>
  page.getByRole("group", { name: "Choices" }).getByRole("button", { name });
const leastSpeed = async (page: Page) =>
  Number((await mainButton(page).innerText()).match(/^Drive (\d+)/)?.[1]);

test("tapping a mushroom previews it, and it is used only on the turn", async ({ page }) => {
  const plan = await holding(page, "mushroom", "Mushroom");
  await handCards(page).first().click();
  const plain = await leastSpeed(page);
  await choice(page, /^Mushroom/).click();
  expect(await leastSpeed(page)).toBe(plain + 2);

  await mainButton(page).click();
  expect(await nextDecision(page, plan)).toMatchObject({ step: "item" });
  await expect(choice(page, /^Drive.*keep your item/)).toBeVisible();
  await choice(page, /^Mushroom \+2/).click();
  await expect(page.getByRole("region", { name: "Race log" })).toContainText("use a mushroom");
});

test("a banana is dropped by clicking a space on the board", async ({ page }) => {
  await holding(page, "banana", "Banana");
  const drop = await play(page, ({ step }) => step === "drop");
  expect(drop).not.toBeNull();
  const board = page.getByRole("application", { name: /^The board/ });
  await board.getByRole("button", { name: /Drop/ }).first().click();
  await expect(board.getByRole("img", { name: /banana/i })).toHaveCount(1);
});
