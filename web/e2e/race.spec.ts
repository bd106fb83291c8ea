import {
  finish,
  handCards,
  keyboard,
  mainButton,
  nextDecision,
  pickCards,
  play,
  shortRace,
  start,
} from "./driver";
import { expect, test } from "./fixtures";

test("one click starts a Super Kart race against five bots, which is played to the podium and raced again", async ({
  page,
}) => {
  await page.goto("/");
  await page.getByRole("button", { name: /^Race now/ }).click();
  await expect(page.getByRole("region", { name: "Standings" }).getByRole("listitem")).toHaveCount(6);
  await play(page);

  await expect(finish(page)).toBeVisible();
  await expect(page.getByText("Baby Park, 5 laps.")).toBeVisible();
  await expect(page.getByRole("list", { name: "Podium" }).getByRole("listitem")).toHaveCount(3);
  await expect(page.getByRole("region", { name: "Places by round" }).getByRole("img")).toBeVisible();
  await expect(page.getByRole("region", { name: "Statistics" }).getByRole("rowheader")).toHaveCount(6);

  await page.getByRole("button", { name: "Race again" }).click();
  await expect(page.getByRole("banner")).toContainText("Round 1");
  await expect(page.getByRole("region", { name: "Race log" })).toContainText("On the grid");
});

test("a plain turn takes the card picks and two clicks, and does what the button said", async ({ page }) => {
  await page.goto("/new?preset=first-race");
  await start(page);
  const card = handCards(page)
    .and(page.getByLabel(/^Speed \d$/))
    .first();
  await card.click();
  const speed = (await card.getAttribute("aria-label"))?.at(-1);

  await page.getByRole("button", { name: `Drive ${speed} gear 1 · free` }).click();
  await page.getByRole("button", { name: /^End turn/ }).click();

  await expect(page.getByRole("banner")).toContainText("Round 2");
  await expect(page.getByRole("region", { name: "Race log" })).toContainText(
    `You play ${speed}. You drive ${speed}`,
  );
  await expect(page.getByRole("log", { name: "Announcements" })).toContainText(`You play ${speed}`);
});

test("a move can be undone until a card is flipped, and picked cards are discarded with the turn's last click", async ({
  page,
}) => {
  await page.goto("/new?preset=first-race");
  // A lone car always has adrenaline.
  await page.getByRole("button", { name: "Remove driver 3" }).click();
  await page.getByRole("button", { name: "Remove driver 2" }).click();
  await start(page);
  await handCards(page).first().click();
  await mainButton(page).click();
  const log = page.getByRole("region", { name: "Race log" });
  const undo = page.getByRole("button", { name: "Undo" });
  const choices = page.getByRole("group", { name: "Choices" });

  await choices.getByRole("button", { name: /^Adrenaline/ }).click();
  await expect(log).toContainText("use adrenaline");
  await undo.click();
  await expect(log).not.toContainText("use adrenaline");

  await choices.getByRole("button", { name: /^Boost/ }).click();
  await choices.getByRole("button", { name: "Boost: it has been used already" }).hover();
  await expect(page.getByRole("tooltip")).toContainText("Boost: it has been used already");
  await expect(undo).toBeHidden();

  await handCards(page).first().click();
  await choices.getByRole("button", { name: /^End turn.*discard 1/ }).click();
  await expect(log).toContainText("discard 1 card");
});

test("two people race on one screen, with a cover between their hands", async ({ page }) => {
  await shortRace(page);
  await page.getByLabel("Driver 2", { exact: true }).selectOption("person");
  await page.getByLabel("Name of driver 1").fill("Ada");
  await page.getByLabel("Name of driver 2").fill("<i>Бо</i>");
  await start(page);

  await expect(page.getByRole("heading", { name: "Over to Ada" })).toBeVisible();
  await page.getByRole("button", { name: "Show my hand" }).click();
  await pickCards(page);
  await mainButton(page).click();
  await expect(page.getByRole("heading", { name: "Over to <i>Бо</i>" })).toBeVisible();
  await page.getByRole("button", { name: "Ada: take the plan back" }).click();
  await expect(page.getByRole("heading", { name: "Over to Ada" })).toBeVisible();
  await page.getByRole("button", { name: "Show my hand" }).click();
  await expect(mainButton(page)).toContainText("Pick your cards");

  let holder = "0";
  await play(page, async ({ id, step }) => {
    const [seat = ""] = id.split(".");
    if (step === "cover") await expect(handCards(page)).toHaveCount(0);
    else expect(seat, "a hand was shown without a cover before it").toBe(holder);
    holder = seat;
    return false;
  });
  await expect(page.getByRole("region", { name: "Statistics" })).toContainText("<i>Бо</i>");
});

test("a whole race is played by keyboard alone", async ({ page }) => {
  const tabTo = async (name: string | RegExp, role: "link" | "button" | "spinbutton") => {
    const target = page.getByRole(role, { name });
    await target.waitFor();
    while (!(await target.evaluate((element) => element === document.activeElement)))
      await page.keyboard.press("Tab");
  };
  await page.goto("/");
  await tabTo(/^Super Kart/, "link");
  await page.keyboard.press("Enter");
  await tabTo("Laps", "spinbutton");
  await page.keyboard.type("1");
  await tabTo("Start the race", "button");
  await page.keyboard.press("Enter");

  await play(page, undefined, async (_, { step }) => {
    if (step === "plan") await pickCards(page, keyboard(page));
    await keyboard(page).main();
  });
  await expect(finish(page)).toBeFocused();
  await expect(page.getByText("Baby Park, 1 lap.")).toBeVisible();
});

test("an animation holds the next decision back until it is skipped", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await page.goto("/new?preset=first-race");
  await start(page);
  const plan = await nextDecision(page);
  await pickCards(page);
  // With time stopped, nothing but the button can end the animation.
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 15_000);
  await mainButton(page).click();

  const skip = page.getByRole("button", { name: "Skip" });
  await expect(skip).toBeVisible();
  await expect(mainButton(page)).toBeHidden();
  await expect(async () => {
    await page.keyboard.press("s");
    await expect(mainButton(page)).toBeVisible({ timeout: 500 });
  }).toPass();
  expect(await nextDecision(page, plan)).toMatchObject({ step: "react" });
  await expect(skip).toBeHidden();
});
