import type { Page } from "@playwright/test";
import { expect, expectUsable, forgive } from "./fixtures";
import { button, test } from "./online";
import { number, save, shelf, standing, toShelf, type } from "./workshop";

const KINDS = [
  { kind: "track", way: /^Baby Park/, name: "My Baby Park", fields: ["Laps", "Heat"] },
  {
    kind: "variant",
    way: /^New variant/,
    name: "My variant",
    fields: ["Banana in Set A", "Banana in Set B"],
  },
] as const;

/** Keeps a tab from hearing of changes until it writes, as if it had only just been woken. */
async function deafen(page: Page) {
  await page.evaluate(() => Object.defineProperty(document, "hidden", { value: true }));
  await page.evaluate(() => addEventListener("focus", (event) => event.stopImmediatePropagation(), true));
}

for (const { kind, way, name, fields } of KINDS) {
  const [first, second] = fields;

  async function start(page: Page) {
    await page.goto("/workshop");
    await button(page, way).click();
    await expect(standing(page)).toHaveText("New");
  }

  /** A saved design, open in `page` and in the tab that is returned. */
  async function twoTabs(page: Page) {
    await start(page);
    await type(page, first, 7);
    await save(page);
    const other = await page.context().newPage();
    await other.goto(page.url());
    await expect(standing(other)).toHaveText("Saved");
    return other;
  }

  test(`Back, Race and a reload never bring back a ${kind}'s starting numbers`, async ({ page }) => {
    await start(page);
    const beginning = page.url();
    await type(page, first, 9);
    await toShelf(page);
    await shelf(page).click();
    await save(page);
    await page.goBack();
    await expect(shelf(page)).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(beginning);
    await expect(number(page, first)).toHaveValue("9");
    await expect(standing(page)).toHaveText("Saved");
    await button(page, "Race").click();
    await expect(page).toHaveURL(/\/t\//);
    await page.goto(beginning);
    await expect(number(page, first)).toHaveValue("9");
    await expect(standing(page)).toHaveText("Saved");
  });

  test(`a second tab follows a ${kind} as it is changed, saved, undone and deleted`, async ({ page }) => {
    const other = await twoTabs(page);
    await type(page, first, 9);
    await expect(number(other, first)).toHaveValue("9");
    await expect(standing(other)).toHaveText("Draft");
    await expect(other.getByRole("alert")).toContainText("changed in another tab");
    await type(other, second, 1);
    await save(other);
    await expect(number(page, second)).toHaveValue("1");
    await expect(standing(page)).toHaveText("Saved");
    await type(page, second, 2);
    await expect(standing(page)).toHaveText("Draft");
    await button(page, "Undo").click();
    await expect(standing(page)).toHaveText("Saved");

    await toShelf(page);
    await button(page, `Delete ${name}`).click();
    await button(page, "Delete").click();
    await expect(standing(other)).toHaveText("Not kept");
    await save(other);
    await shelf(page).click();
    await expect(number(page, first)).toHaveValue("9");
  });

  for (const state of ["Saved", "Draft"]) {
    test(`a stale tab's ${kind} becomes a copy, and leaves the other's as it is: ${state}`, async ({
      page,
      complaints,
    }) => {
      const other = await twoTabs(page);
      await deafen(other);
      const untouched = await number(page, second).inputValue();
      await type(page, first, 9);
      if (state === "Saved") await save(page);
      await expect(standing(page)).toHaveText(state);

      await type(other, second, 1);
      await expect(other.getByRole("alert")).toContainText(`Both are kept: yours is now “${name} (copy)”`);
      await save(other);
      await expect(button(other, "Undo")).toBeEnabled();
      await expectUsable(other);
      for (const tab of [page, other]) await tab.reload();
      await expect(number(page, first)).toHaveValue("9");
      await expect(number(page, second)).toHaveValue(untouched);
      await expect(standing(page)).toHaveText(state);
      await expect(number(other, first)).toHaveValue("7");
      await expect(number(other, second)).toHaveValue("1");
      await toShelf(page);
      await expect(shelf(page)).toHaveCount(2);
      forgive(complaints, /412/);
    });
  }

  test(`a stale tab neither saves over nor deletes a ${kind} that it has not shown`, async ({
    page,
    complaints,
  }) => {
    const other = await twoTabs(page);
    await deafen(other);
    await type(page, first, 9);
    await save(page);
    await button(other, "Race").click();
    await expect(other.getByText("Look it over")).toBeVisible();
    await expect(number(other, first)).toHaveValue("9");

    await toShelf(other);
    await button(other, `Delete ${name}`).click();
    await type(page, first, 8);
    await save(page);
    await button(other, "Delete").click();
    await expect(other.getByText("has just been changed")).toBeVisible();
    await shelf(other).click();
    await expect(number(other, first)).toHaveValue("8");
    forgive(complaints, /412/);
  });
}
