import type { Page } from "@playwright/test";
import { babyPark, type Decision, mainButton, nextDecision, play } from "./driver";
import { DEVICES, expect, expectUsable, shot } from "./fixtures";
import { button, openLobby, startWith, test } from "./online";
import { downloaded } from "./workshop";

const lang = (page: Page) => page.locator("html");

/** Its words fit the phone, and no button cuts them off. */
async function look(page: Page, name: string) {
  await expectUsable(page);
  await shot(page, `${await lang(page).getAttribute("lang")}-${name}`);
  const cut = await page
    .locator(".button:visible, .tile:visible, .card-name:visible")
    .evaluateAll((all) =>
      all.filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.textContent),
    );
  expect.soft(cut, name).toEqual([]);
}

/** The usual driver reads English. This one plays its lowest cards. */
async function crawl(page: Page, { step }: Decision) {
  while (step === "plan" && (await mainButton(page).getAttribute("aria-disabled")) === "true")
    await page.locator('.hand [aria-pressed="false"][aria-disabled="false"]').first().click();
  await mainButton(page).click();
}

test.describe("a Mexican browser", () => {
  test.use({ locale: "es-MX" });

  test("gets Spanish alone, and keeps another language once it is chosen", async ({ page }) => {
    const loaded: string[] = [];
    page.on("request", (request) =>
      loaded.push(...(/assets\/([a-z]{2})-/.exec(request.url())?.slice(1) ?? [])),
    );
    await page.goto("/");
    await expect(lang(page)).toHaveAttribute("lang", "es");
    expect(loaded).toEqual(["es"]);
    await page.getByRole("button", { name: "Ajustes" }).click();
    await page.getByRole("combobox", { name: "Idioma" }).selectOption("English");
    await expect(page.getByRole("button", { name: /^Race now/ })).toBeVisible();
    await page.goto("/cup");
    await expect(page.getByRole("heading", { name: "Kart Cup" })).toBeVisible();
  });

  test("prints its kit in Spanish", async ({ page }) => {
    await page.goto("/workshop");
    await button(page, /Baby Park/).click();
    await button(page, "Imprimir").click();
    const order = page.waitForRequest("**/workshop/print");
    expect((await downloaded(page, "Descargar el PDF")).text).toMatch(/^%PDF/);
    expect((await order).postDataJSON().language).toBe("es");
  });
});

test("two people at one table read its race in their own languages", async ({ page, device }) => {
  const guest = await device({ ...DEVICES["a light phone"], locale: "de-AT" });
  await guest.goto(await openLobby(page, "Ada"));
  await guest.getByRole("textbox", { name: "Name" }).fill("Bo");
  await look(guest, "invitation");
  await button(guest, "Platz nehmen").click();
  const notice = (reader: Page) => reader.locator(".talk-notice").first();
  await expect(notice(page)).toHaveText(/Bo joins the table/);
  await expect(notice(guest)).toHaveText(/Bo kommt an den Tisch/);
  await look(guest, "lobby");
  await startWith(page, guest);
  await expect(page.getByText(/Round 1/).first()).toBeVisible();
  await expect(guest.getByText(/Durchgang 1/).first()).toBeAttached();
});

for (const locale of ["de", "pl"]) {
  test.describe(`in ${locale}`, () => {
    test.use({ ...DEVICES["a light phone"], locale });

    test("the main screens fit a phone", async ({ page }) => {
      for (const [path, ready] of [
        ["cup", ".classes"],
        ["daily", ".daily"],
        ["companion", "form"],
        ["", ".hero"],
        ["new?preset=super-kart", ".setup-go"],
      ]) {
        await page.goto(`/${path}`);
        await page.locator(ready).waitFor();
        await look(page, ready.replace(".", ""));
      }
      await page.getByRole("spinbutton").first().fill("1");
      await page.keyboard.press("Tab");
      await page.locator(".setup-go button").click();
      await nextDecision(page);
      await look(page, "plan");
      await play(page, undefined, crawl);
      await look(page, "finish");
      await page.locator('a[href*="review"]').click();
      await page.locator(".review-sums").waitFor();
      await look(page, "review");
      await page.goto("/record");
      await page.locator(".scores").waitFor();
      await look(page, "record");
    });

    test("the guides, the draft and the workshop fit a phone", async ({ page }) => {
      await babyPark(page, { garage: { decks: "both", deal: "draft" }, items: true });
      await nextDecision(page);
      await look(page, "draft");
      await page.goto("/");
      await page.locator(".hero").waitFor();
      for (const [index, opener] of (
        await page.locator(".top-bar nav button:not(.bar-mute)").all()
      ).entries()) {
        await opener.click();
        await page.getByRole("dialog").waitFor();
        await look(page, `dialog-${index}`);
        await page.keyboard.press("Escape");
      }
      await page.goto("/workshop");
      await button(page, /Bombs/).waitFor();
      await look(page, "workshop");
      await button(page, /Bombs/).click();
      await page.locator(".variant-offer-actions button").first().click();
      await page.locator(".editor-status").waitFor();
      await look(page, "variant-editor");
      await page.goto("/workshop");
      await button(page, /Baby Park/)
        .last()
        .click();
      await page.locator("[role=application][aria-busy=false]").waitFor();
      await look(page, "track-editor");
    });
  });
}
