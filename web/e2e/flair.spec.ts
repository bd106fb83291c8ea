import type { Page } from "@playwright/test";
import { nextDecision, play, shortRace, start } from "./driver";
import { expect, expectUsable } from "./fixtures";
import { button, openLobby, PHONE, seatOf, startWith, takeSeat, test } from "./online";

const faceOf = (page: Page, car: number) =>
  page.getByRole("button", { name: new RegExp(`, car ${car}\\. `) }).locator(".face");

test("a face that is chosen in the form is raced, by Race now too", async ({ page }) => {
  await shortRace(page);
  await button(page, /^Car 1: Tiger, Red/).click();
  await page.getByRole("radio", { name: "Owl" }).check();
  await expectUsable(page);
  await page.keyboard.press("Enter");
  await expect(button(page, /^Car 1: Owl, Red/)).toBeFocused();
  await start(page);
  await expect(faceOf(page, 1)).toHaveAttribute("data-character", "owl");
  await expect(page.locator('.standings [data-character="owl"]')).toHaveCount(1);

  await page.goto("/");
  await button(page, /^Race now/).click();
  await expect(faceOf(page, 1)).toHaveAttribute("data-character", "owl");
});

test("everyone online sees the face that a friend chose", async ({ page, device }) => {
  const link = await openLobby(page, "Ada");
  const guest = await device(PHONE);
  await guest.goto(link);
  await guest.getByRole("radio", { name: "Walrus" }).check();
  await takeSeat(guest, "Bo");
  await expect(seatOf(page, "Bo").locator(".face")).toHaveAttribute("data-character", "walrus");
  await startWith(page, guest);
  for (const screen of [page, guest])
    await expect(faceOf(screen, 2)).toHaveAttribute("data-character", "walrus");
});

/** Races for boxes that hold only stars until a driver has one, and gives what each roulette stopped on. */
async function prizes(page: Page, ...names: string[]) {
  const seen: (string | null)[] = [];
  await page.exposeFunction("spun", (prize: string | null) => seen.push(prize));
  await page.addInitScript(() => {
    localStorage.setItem("heatkart.settings.v1", '{"animation":"fast"}');
    new MutationObserver((changes) => {
      for (const node of changes.flatMap(({ addedNodes }) => [...addedNodes])) {
        const roulette = node instanceof Element && node.querySelector(".roulette");
        if (roulette) Reflect.get(window, "spun")(roulette.getAttribute("data-prize"));
      }
    }).observe(document, { childList: true, subtree: true });
  });
  await page.goto("/");
  const setup = {
    programme: { type: "race", track: "baby-park" },
    options: { items: true, item_mix: { star: { a: 5, b: 5 } } },
  };
  const seats = names.map((name) => ({ type: "person", name }));
  const created = await page.request.post("/api/tables", { data: { setup, seats } });
  await page.goto(`/t/${(await created.json()).id}`);
  await nextDecision(page);
  const holder = page.getByRole("button", { name: /Holds an item/ });
  expect(await play(page, async () => (await holder.count()) > 0)).not.toBeNull();
  return seen;
}

test.describe("with animation", () => {
  test.use({ reducedMotion: "no-preference" });

  test("a lone driver's roulette stops on their item", async ({ page }) => {
    expect(await prizes(page, "Ada")).toEqual(["star"]);
  });

  test("a shared screen's roulette stops on a closed box", async ({ page }) => {
    expect(new Set(await prizes(page, "Ada", "Bo"))).toEqual(new Set([null]));
  });
});

test("with reduced motion nothing spins, and a face still reacts", async ({ page }) => {
  expect(await prizes(page, "Ada")).toEqual([]);
  await expect(faceOf(page, 1)).toHaveAttribute("data-mood", /eager|dizzy/);
  expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
});
