import type { Page } from "@playwright/test";
import { REPEAT_MS } from "../src/ui/presses";
import { expect, expectUsable, shot, test } from "./fixtures";
import { button, PHONE } from "./online";

test.use(PHONE);

const dialog = (page: Page) => page.getByRole("dialog");
const driver = (page: Page, name: string) =>
  page.getByRole("list", { name: "Items" }).getByRole("button", { name });
const standings = (page: Page) => page.getByRole("rowheader");

/** Far enough from the last press to be no double tap. */
async function press(page: Page, name: string | RegExp) {
  await page.waitForTimeout(REPEAT_MS);
  await page.getByRole("main").getByRole("button", { name, exact: true }).last().click();
}

async function enterResult(page: Page, order: string[]) {
  for (const name of order) await dialog(page).getByRole("button", { name }).click();
  await press(page, /^Save/);
  await expect(dialog(page)).toBeHidden();
}

async function open(page: Page) {
  await page.goto("/");
  await page.getByRole("link", { name: /^Companion/ }).click();
  await page.getByLabel("Name of driver 1").fill("Ada");
  await page.getByLabel("Name of driver 2").fill("<b>Bo</b>");
}

test("a season of two races is kept, corrected and undone, over reloads", async ({ page, context, server }, {
  project,
}) => {
  await open(page);
  if (project.name === "site") {
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await server.remove();
    await context.setOffline(true);
  }
  await page.getByRole("radio", { name: "Custom season" }).check();
  await page.getByRole("combobox", { name: "Difficulty" }).selectOption("rivals");
  await expectUsable(page);
  await press(page, "Begin");
  await expect(page.getByRole("region", { name: "The grid" }).getByRole("listitem")).toHaveCount(4);
  await expect(page.getByRole("region", { name: "This race" })).toContainText("sponsor card");
  await expect(page.getByRole("region", { name: /^Corners/ })).toContainText("Corner 2");
  await expectUsable(page);
  await shot(page, "companion-start");

  await press(page, "Legends");
  await button(page, "Turn the card for round 1").dblclick();
  const orders = page.getByRole("list", { name: "Legends" });
  await expect(orders).toContainText(/Before the line\d+Move \d+\..*Move the corner’s limit/);
  const first = await orders.innerText();
  await expectUsable(page);
  await shot(page, "companion-legends");
  await press(page, "Turn the card for round 2");
  await expect(page.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await press(page, "Lap: one more");
  await expect(button(page, "Undo the lap")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("spinbutton", { name: "Lap" })).toHaveValue("2");
  await press(page, "Undo the lap");
  await press(page, "Undo the card");
  await expect(orders).toHaveText(first, { useInnerText: true });

  await press(page, "Season");
  await press(page, "Enter race 1’s result");
  await enterResult(page, ["Legend 2", "Bo", "Ada", "Legend 1"]);
  await expect(standings(page)).toHaveText([/Legend 2/, /<b>Bo/, /Ada/, /Legend 1/]);
  await press(page, /^Correct race 1/);
  await dialog(page).getByRole("button", { name: "Legend 2" }).click();
  await enterResult(page, ["Ada", "Bo", "Legend 1"]);
  await expect(standings(page)).toHaveText([/Ada/, /Bo/, /Legend 1/, /Legend 2/]);

  await press(page, "Change the cards of Ada");
  const box = page.getByRole("group", { name: /^In the box/ }).getByRole("button");
  await box.nth(3).click();
  await expect(page.getByRole("group", { name: /^Kept/ }).getByRole("button")).toHaveCount(1);
  await page.getByRole("radio", { name: "Sponsors" }).check();
  await box.first().click();
  await expect(page.getByRole("group", { name: /^Kept/ }).getByRole("button")).toHaveCount(1);
  await press(page, "Close");
  await page.reload();
  await expect(page.locator(".companion-garage .card")).toHaveCount(2);
  await expectUsable(page);
  await shot(page, "companion-season");

  await press(page, "Set-up");
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("USA");
  await expect(page.getByRole("region", { name: "The grid" }).getByRole("listitem")).toHaveText([
    /Ada/,
    /Bo/,
    /Legend 1Rival/,
    /Legend 2Rival/,
  ]);
  await press(page, "Season");
  await press(page, "Enter race 2’s result");
  await enterResult(page, ["Legend 1", "Ada", "Bo", "Legend 2"]);
  await expect(page.getByRole("heading", { name: /^Ada wins/ })).toBeVisible();
  await expect(page.locator(".points")).toHaveText(["15", "13", "10", "3"]);

  await press(page, "New game");
  await press(page, "Begin");
  await press(page, "New game");
  await press(page, "Begin");
  await press(page, "New game");
  await expectUsable(page);
  await page.getByRole("button", { name: /after race 2 of 2/ }).click();
  await press(page, "Season");
  await expect(page.locator(".points")).toHaveText(["15", "13", "10", "3"]);
});

test("a variant's item is drawn in private, thrown and taken, and a second tab follows", async ({
  page,
  context,
}) => {
  await open(page);
  const others = [
    "banana",
    "blue-shell",
    "bullet-bill",
    "coin",
    "ghost",
    "green-shell",
    "horn",
    "ink",
    "lightning",
    "mushroom",
    "star",
  ];
  const variant = `name = "Shells"\nrules.items = true\n${others.map((id) => `items.${id} = { a = 0, b = 0 }`).join("\n")}\nitems.red-shell = { a = 0, b = 3 }`;
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "shells.toml", mimeType: "text/plain", buffer: Buffer.from(variant) });
  await press(page, "Begin");
  await press(page, "Items");
  const other = await context.newPage();
  await other.goto("/companion");
  await press(other, "Items");

  await driver(page, "Ada").click();
  await press(page, "1st");
  await expect(dialog(page)).toContainText("nothing to draw");
  await press(page, "Hide and pass on");
  await driver(page, "Ada").click();
  await press(page, "4th");
  await expect(dialog(page).getByRole("heading", { name: "Red shell" })).toBeVisible();
  await expectUsable(page);
  await shot(page, "companion-item");
  await press(page, "Hide and pass on");
  await expect(page.getByRole("main")).not.toContainText(/red shell/i);
  await expect(other.getByText("2 in Set B")).toBeVisible();

  await driver(page, "Ada").click();
  await expect(button(page, "Show my item")).toBeVisible();
  await expect(dialog(page)).not.toContainText(/red shell/i);
  await press(page, "Show my item");
  await press(page, "Use it");
  await dialog(page).getByRole("button", { name: "<b>Bo" }).click();
  await press(page, "Done");
  await expect(driver(other, "Bo")).toContainText("Incoming");
  await shot(page, "companion-items");
  await driver(page, "Bo").click();
  await press(page, "Start my turn, using no item");
  await expect(page.getByRole("main").getByRole("status")).toContainText(/red shell.*2 speed/i);
  await expect(driver(page, "Bo")).not.toContainText("Incoming");
});
