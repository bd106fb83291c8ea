import { finish, handCards, keyboard, mainButton, nextDecision, play, shortRace, start } from "./driver";
import { DEVICES, expect, expectUsable, test } from "./fixtures";

for (const [name, device] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use(device);

    test("a newcomer follows the guided race to the flag", async ({ page }) => {
      await page.goto("/");
      await page.getByRole("button", { name: /Learn in five minutes/ }).click();
      const instructor = page.getByRole("region", { name: "Instructor" });
      const taught: string[] = [];
      await play(page, undefined, async (_, { step }) => {
        const title = await instructor.locator("b").innerText();
        if (title === "Stress") await expectUsable(page);
        taught.push(title);
        const task = await instructor.locator(".instructor-task").innerText();
        // The task names its button as the button is titled, and any box that it ticks.
        const [, named] = /[Pp]ress ([^,.]+)/.exec(task) ?? [];
        if (step !== "plan" && title !== "Bring it home") expect(named, task).toBeDefined();
        const [, ticked] = /with (.+) ticked/.exec(task) ?? [];
        if (ticked) await expect(page.getByRole("checkbox", { name: ticked })).toBeChecked();
        const free = page.locator('.hand [aria-pressed="false"][aria-disabled="false"]');
        while (step === "plan" && (await free.count()) > 0) await free.last().click();
        if (named) await expect(mainButton(page), task).toContainText(named);
        await mainButton(page).click();
      });
      await expect(finish(page)).toHaveText("You win!");
      for (const title of ["Slipstream", "Cool down", "Boost", "Block an item", "Spin out, just once"]) {
        expect(taught).toContain(title);
      }
      await page.getByRole("link", { name: "Review" }).click();
      await expect(page.getByText(/choices that the lesson made for you are not judged/)).toBeVisible();
      await expect(page.getByRole("button", { name: /Round 7/ })).toHaveCount(0);
      await page.goBack();
      await page.getByRole("link", { name: "On to a real race" }).click();
      await expect(page.getByRole("button", { name: /^Start the/ })).toBeVisible();
    });
  });
}

test("the guided race takes only the cards that it asks for", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("button", { name: /Learn in five minutes/ }).click();
  await nextDecision(page);
  await keyboard(page).card(0);
  await expect(handCards(page).first()).toHaveAttribute("aria-pressed", "false");
  await expect(mainButton(page)).toHaveAttribute("aria-disabled", "true");
});

test("a tip shows once, and tips can be started afresh", async ({ page }) => {
  await shortRace(page);
  await start(page);
  const tip = page.locator(".tip-card");
  await expect(tip).toContainText("Cards are gears");
  await expectUsable(page);

  await page.reload();
  await nextDecision(page);
  await expect(page.getByText("Cards are gears")).toHaveCount(0);

  await page.getByRole("button", { name: "Settings" }).click();
  await page.getByRole("checkbox", { name: "Tips" }).click();
  await expect(tip).toHaveCount(0);
  await page.getByRole("checkbox", { name: "Tips" }).click();
  await expect(tip).toContainText("Cards are gears");
});

test("on a phone a tip covers none of the board", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await shortRace(page);
  await start(page);
  await expect(page.locator(".tip-card")).toBeVisible();
  const edges = (selector: string) =>
    page.locator(selector).evaluate((it) => it.getBoundingClientRect().toJSON());
  expect((await edges(".tip-card")).bottom).toBeLessThanOrEqual((await edges(".race-board")).top);
});

test("the Heat gauge that the lesson speaks of has its label on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await page.goto("/");
  await page.getByRole("button", { name: /Learn in five minutes/ }).click();
  await expect(page.locator(".dial").getByText("Heat", { exact: true })).toBeVisible();
});
