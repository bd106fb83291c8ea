import type { Page } from "@playwright/test";
import { REPEAT_MS } from "../src/ui/presses";
import { decide, finish, nextDecision, play, setLaps, shortRace, start } from "./driver";
import { DEVICES, expect, expectUsable, shot, test } from "./fixtures";

async function look(page: Page, name: string) {
  await expectUsable(page);
  await shot(page, name, true);
}

async function retire(page: Page) {
  await nextDecision(page);
  await page
    .getByRole("banner")
    .getByRole("button", { name: /^Table/ })
    .click();
  await page.getByRole("button", { name: "Retire" }).click();
  await page.waitForTimeout(REPEAT_MS);
  await page.getByRole("button", { name: "Yes, retire" }).click();
  await page.keyboard.press("Escape");
  await expect(finish(page)).toBeVisible();
}

test("the daily race has one first try, which gives text to share and starts a record", async ({
  page,
  context,
}) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Daily race/ }).click();
  await expect(page.getByText("it is no secret")).toBeVisible();
  await look(page, "daily");
  const second = await context.newPage();
  await second.goto("/daily");
  await second.getByRole("button", { name: "Start today’s race" }).waitFor();
  await page.getByRole("button", { name: "Start today’s race" }).dblclick();
  await nextDecision(page);
  await second
    .getByRole("main")
    .getByText(/^(Start today’s|Go on with your) race/)
    .click();
  await expect(second).toHaveURL(page.url());
  await second.close();

  await expect(page.getByRole("button", { name: "Hint" })).toBeHidden();
  await play(page);
  const result = page.getByRole("textbox", { name: "Your result" });
  await expect(result).toHaveValue(/^heatkart daily · .*\n.* \d\w\w of \d, in \d+ rounds\n[🟨🟦⬜]+$/u);
  const text = await result.inputValue();
  const [, place = "", rounds] = /(\d\w\w) of \d, in (\d+)/.exec(text) ?? [];
  expect([...(text.split("\n")[2] ?? "")]).toHaveLength(Number(rounds));
  await look(page, "daily-finish");

  await page.goto("/");
  await expect(page.getByRole("region", { name: "Your races" })).toContainText(`${place} · `);
  await look(page, "home");
  await page.getByRole("link", { name: /^Your record/ }).click();
  await expect(page.getByRole("region", { name: "Best on each track" })).toContainText(`in ${rounds} rounds`);
  await expect(page.getByRole("region", { name: "Rating" })).toContainText("From 1 race against bots");
  await expect(page.getByRole("region", { name: "What costs you most" })).toBeVisible();
  await look(page, "record");
  await page.setViewportSize(DEVICES["a light phone"].viewport);
  await look(page, "record");

  await page.goto("/daily");
  await expect(result).toHaveValue(text);
  await look(page, "daily");
});

for (const [name, use] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use(use);

    test("a class of the cup has its named rivals, and goes on to the next track with no draft", async ({
      page,
    }) => {
      await page.goto("/cup");
      const rookies = page.getByRole("list", { name: "Rivals" }).first().getByRole("listitem");
      await expect(rookies).toHaveText(["Henrietta", "Lottie", "Bao", "Spike", "Tusker"]);
      await look(page, "cup");
      await page.getByRole("button", { name: "Race the Rookie class" }).click();
      await retire(page);
      await expect(page.getByText("Next: Twisty Eight.")).toBeVisible();
      const henrietta = page
        .getByRole("region", { name: "Championship standings" })
        .getByRole("row", { name: /Henrietta/ });
      await expect(henrietta.locator(".face")).toHaveAttribute("data-character", "hen");
      await look(page, "cup-standings");
      await page.getByRole("button", { name: "Next race" }).click();
      await expect(finish(page)).toBeHidden();
      expect((await nextDecision(page))?.step).toBe("plan");
      await look(page, "cup-race");
    });

    test("a costly decision can be tried again, over a reload, and Back returns to the review", async ({
      page,
    }) => {
      await shortRace(page);
      await setLaps(page, 2);
      await start(page);
      await play(page);
      await page.getByRole("link", { name: "Review" }).click();
      await page.getByRole("link", { name: "Try it again" }).waitFor();
      await look(page, "review");
      await page.getByRole("link", { name: "Try it again" }).click();
      await nextDecision(page);
      await page.reload();
      const decision = await nextDecision(page);
      await look(page, "retry");
      await decide(page, decision ?? { id: "", step: "" });
      await expect(page.getByRole("dialog")).toContainText(/This time.*In the race−\d/);
      await look(page, "retry-verdict");
      await page.getByRole("button", { name: "Try once more" }).click();
      expect((await nextDecision(page, decision))?.step).toBe(decision?.step);
      await page.goBack();
      await expect(page.getByRole("heading", { name: "What cost most" })).toBeVisible();
    });
  });
}
