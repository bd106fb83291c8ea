import { finish, nextDecision, pickCards, play, shortRace, start } from "./driver";
import { DEVICES, expect, expectUsable, test } from "./fixtures";

for (const [device, use] of Object.entries(DEVICES)) {
  test.describe(`on ${device}`, () => {
    test.use(use);

    test("the start screen, its dialogs and the set-up form pass axe and fit", async ({ page }) => {
      await page.goto("/");
      await expect(page.getByText("None yet.")).toBeVisible();
      await expectUsable(page);
      for (const name of ["Items", "Rules", "Settings"]) {
        await page.getByRole("button", { name }).click();
        await expectUsable(page);
        await page.getByRole("button", { name: "Close" }).click();
      }
      await page.getByRole("link", { name: /^Chaos/ }).click();
      await page.getByRole("checkbox", { name: "Own item counts" }).check();
      await page.getByRole("button", { name: "Add a Legend" }).click();
      await expectUsable(page);
    });

    test("the draft, the cover, each step of a turn and the finish pass axe and fit", async ({ page }) => {
      await shortRace(page);
      await page.getByRole("checkbox", { name: "Upgrades" }).check();
      await page.getByRole("checkbox", { name: "Weather" }).check();
      await page.getByLabel("Driver 2", { exact: true }).selectOption("person");
      await start(page);
      const checked = new Set<string>();
      await play(page, async ({ step }) => {
        if (!checked.has(step)) await expectUsable(page);
        checked.add(step);
        return false;
      });
      expect([...checked]).toEqual(expect.arrayContaining(["pick", "cover", "plan", "react"]));
      await expect(finish(page)).toBeVisible();
      await expectUsable(page);
    });
  });
}

test.describe("by touch", () => {
  test.use(DEVICES["a light phone"]);

  test("a tap explains a gauge, and the whole cockpit is in view", async ({ page }) => {
    await shortRace(page);
    await start(page);
    await nextDecision(page);
    await page.getByRole("button", { name: "6 Heat in the engine", exact: true }).tap();
    await expect(page.getByRole("tooltip")).toContainText("you spin out");
    await pickCards(page);
    await expect(page.getByRole("region", { name: "Cockpit" })).toBeInViewport({ ratio: 1 });
  });
});

test("a number out of range is not changed behind the player's back, and holds up the start", async ({
  page,
}) => {
  await page.goto("/new?preset=classic");
  const laps = page.getByRole("spinbutton", { name: "Laps" });
  await laps.fill("150");
  await start(page);
  await expect(page.getByRole("alert")).toHaveText("From 1 to 99");
  await expect(laps).toHaveValue("150");
  await expect(laps).toBeFocused();
});

test("the first screen takes under 300 kB", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("None yet.")).toBeVisible();
  const bytes = await page.evaluate(async () => {
    await document.fonts.ready;
    const entries = ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type));
    return entries.reduce((sum, entry) => sum + (entry as PerformanceResourceTiming).transferSize, 0);
  });
  expect(bytes).toBeGreaterThan(0);
  expect(bytes).toBeLessThan(300_000);
});
