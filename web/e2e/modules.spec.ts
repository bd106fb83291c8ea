import { finish, nextDecision, play, setLaps, shortRace, start, startDraft } from "./driver";
import { expect, expectUsable, test } from "./fixtures";

test("the second half of a double click takes no second card in the draft", async ({ page }) => {
  await startDraft(page);
  const card = page.locator(".market button").first();
  const first = await nextDecision(page);
  const clicked = page.evaluate(
    () =>
      new Promise((resolve) =>
        addEventListener("click", ({ clientX, clientY }) => resolve({ clientX, clientY })),
      ),
  );
  await card.click();
  const second = await nextDecision(page, first);
  await card.dispatchEvent("click", { detail: 2, ...Object(await clicked) });
  await page.reload();
  expect(await nextDecision(page)).toEqual(second);
});

test("a card that rises under the pointer keeps still when the pointer rests on its edge", async ({
  page,
}) => {
  await startDraft(page);
  for (const [due, selector] of [
    ["pick", ".market button"],
    ["plan", '.hand-card[aria-disabled="false"]'],
  ]) {
    await play(page, ({ step }) => step === due);
    const card = page.locator(selector).first();
    const frames = () =>
      card.evaluate(async (element) => {
        const seen = [];
        while (seen.length < 20) {
          await new Promise(requestAnimationFrame);
          seen.push(element.getBoundingClientRect().bottom);
        }
        return seen;
      });
    await page.mouse.move(0, 0);
    await frames();
    const { x, y, width, height } = await card.boundingBox();
    await page.mouse.move(x + width / 2, y + height - 1.5);
    await frames();
    const [bottom, ...others] = new Set(await frames());
    expect(others, `${selector} shakes`).toEqual([]);
    expect(bottom).toBeLessThan(y + height - 1.5);
  }
});

test("a snake draft leads into a race with weather, Legends and items", async ({ page }) => {
  await shortRace(page);
  for (const name of ["Upgrades", "Weather", "Mulligan", "Heavy Rain cards"])
    await page.getByRole("checkbox", { name }).check();
  await page.getByRole("radio", { name: "Snake" }).check();
  for (const driver of [4, 5, 6])
    await page.getByLabel(`Driver ${driver}`, { exact: true }).selectOption("legend");
  await page.getByRole("checkbox", { name: "Items hit Legends" }).check();
  await start(page);

  const steps: string[] = [];
  const plan = await play(page, ({ step }) => steps.push(step) > 0 && step === "plan");
  expect(steps).toEqual(["pick", "pick", "pick", "pick", "give-up", "plan"]);

  await page.getByRole("button", { name: /^(Sun|Cloud|Rain|Storm|Snow|Fog)$/ }).hover();
  await expect(page.getByRole("tooltip")).toContainText("In a weather sector");
  await page.getByRole("button", { name: /^New hand/ }).click();
  await nextDecision(page, plan);
  const log = page.getByRole("region", { name: "Race log" });
  await expect(log).toContainText("You draw a new hand");

  await play(page, ({ step }) => step === "plan" && steps.push(step) > 7);
  await expect(log).toContainText("the Legends line");
  await play(page);
  await expect(finish(page)).toBeVisible();
});

test("a season goes from its first race to its second, and on to the final ceremony", async ({ page }) => {
  await page.goto("/new?preset=super-kart");
  await page.getByRole("radio", { name: "Custom season" }).check();
  await page.getByLabel("Track of race 2").selectOption("baby-park");
  await page.getByRole("checkbox", { name: "Same laps everywhere" }).check();
  await setLaps(page, 1);
  for (const driver of [6, 5, 4]) await page.getByRole("button", { name: `Remove driver ${driver}` }).click();
  await start(page);

  expect(await nextDecision(page)).toMatchObject({ step: "pick" });
  await play(page);
  await expect(page.getByRole("heading", { name: "Standings after race 1 of 2" })).toBeVisible();
  const points = page.getByRole("region", { name: "Championship standings" }).locator(".points");
  await expect(points).toHaveText(["9", "6", "4"]);
  await expectUsable(page);

  await page.reload();
  await page.getByRole("button", { name: "Next race" }).click();
  await expect(page.getByRole("banner")).toContainText("race 2 of 2");
  await play(page);
  await expect(finish(page)).toContainText("the title");
  expect((await points.allInnerTexts()).reduce((sum, text) => sum + Number(text), 0)).toBe(38);
});

test("a printed season starts on its first track, with its event", async ({ page }) => {
  await page.goto("/new?preset=championship");
  await page.getByRole("radio", { name: "1964" }).check();
  await start(page);
  await expect(page.getByRole("banner")).toContainText("Japan · race 1 of 4");
  await expect(page.getByRole("button", { name: /going global/i })).toBeVisible();
});

test("the mechanics, gravel and Rivals in one race, with the Legend card on the board", async ({ page }) => {
  await page.goto("/new?preset=classic");
  await page.getByRole("radio", { name: "South Africa" }).check();
  await setLaps(page, 1);
  await page.getByLabel("Event", { exact: true }).selectOption("consulting-the-mechanics");
  for (const driver of [3, 4, 5, 6])
    await page.getByLabel(`Driver ${driver}`, { exact: true }).selectOption("legend");
  await page.getByLabel("Difficulty").selectOption("Level 6 with Rivals");
  await start(page);

  const consult = await nextDecision(page);
  await expectUsable(page);
  await page.getByRole("button", { name: /^1 more Heat/ }).click();
  await nextDecision(page, consult);
  const log = page.getByRole("region", { name: "Race log" });
  await expect(log).toContainText("You take 1 more Heat and 1 more Stress");
  await expect(page.getByRole("button", { name: /Lap 1 · Rival/ })).toHaveCount(2);

  let plans = 0;
  await play(page, ({ step }) => step === "plan" && ++plans > 2);
  const card = page.getByRole("button", { name: /^Red Legend card, level 6/ });
  const shown = await card.getAttribute("aria-label");
  expect(shown.match(/top speed \d+, diamond/g)).toHaveLength(4);
  expect(shown).toContain("Rivals have");
  await expect(log).toContainText("as a Rival");
  await expectUsable(page);
  await page.reload();
  await expect(card).toHaveAttribute("aria-label", shown);

  await play(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider", { name: "Round" }).fill("2");
  await expect(card).toBeVisible();
});
