import type { Page } from "@playwright/test";
import { nextDecision, shortRace, start } from "./driver";
import { expect, forgive } from "./fixtures";
import { button, openLobby, test } from "./online";

const nameField = (page: Page) => page.getByLabel("Name of driver 1");
const driver = (page: Page, name: string) => button(page, new RegExp(`: ${name}, car 1\\.`));

/** Leaves a set-up in the browser as release 0.1.0 did, whether or not the server took it. */
async function remember(page: Page, name: string, more: { online?: boolean; programme?: object } = {}) {
  await page.goto("/");
  const { options } = (await (await page.request.get("/api/catalog")).json()).catalog;
  const { online, programme = { type: "race", track: "usa" } } = more;
  const seats = [
    { type: "person", name, colour: 3 },
    { type: "bot", level: "club" },
  ];
  const text = JSON.stringify({ setup: { programme, options }, seats, online });
  await page.evaluate((stored) => localStorage.setItem("heatkart.setup.v1", stored), text);
}

test("a refused set-up is not remembered", async ({ page, complaints }) => {
  await shortRace(page);
  await nameField(page).fill("Ada");
  await start(page);
  await nextDecision(page);

  await page.goto("/new?preset=classic");
  await nameField(page).fill("   ");
  await start(page);
  await expect(page.getByRole("alert")).toContainText("A name");
  await page.goto("/new");
  await expect(nameField(page)).toHaveValue("Ada");
  await expect(page.getByRole("radio", { name: /^Baby Park/ })).toBeChecked();
  await page.goto("/");
  await button(page, /^Race now/).click();
  await expect(driver(page, "Ada")).toBeVisible();
  forgive(complaints, /status of 400/);
});

test("a browser that holds a refused name can still race", async ({ page, complaints }) => {
  await remember(page, "   ");
  for (const form of ["/new", "/new?preset=classic"]) {
    await page.goto(form);
    await expect(nameField(page)).toHaveValue("You");
  }
  await page.goto("/");
  await button(page, /^Race now/).click();
  await expect(driver(page, "You")).toBeVisible();
  forgive(complaints, /status of 400/);
});

test("a remembered track that has been deleted gives way to Baby Park", async ({ page }) => {
  const races = ["usa", "gone"].map((track) => ({ track, event: "inauguration" }));
  await remember(page, "Ada", { programme: { type: "custom-season", races } });
  await page.goto("/new");
  await expect(page.getByLabel("Track of race 1")).toHaveValue("usa");
  await expect(page.getByLabel("Track of race 2")).toHaveValue("baby-park");

  await remember(page, "Ada", { programme: { type: "race", track: "gone" } });
  await page.goto("/new");
  await expect(page.getByRole("radio", { name: /^Baby Park/ })).toBeChecked();
  await start(page);
  await expect(driver(page, "Ada")).toBeVisible();
});

test("an online table is never offered the name You", async ({ page, device }) => {
  const guest = await device();
  await remember(guest, "you", { online: true });
  await guest.evaluate(() => localStorage.setItem("heatkart.name.v1", '{"name":"You"}'));
  await guest.goto("/new");
  await expect(nameField(guest)).toHaveValue("Player 1");
  await guest.goto("/new?preset=classic&online");
  await expect(nameField(guest)).toHaveValue("");
  await guest.goto(await openLobby(page, "Ada"));
  await expect(guest.getByRole("textbox", { name: "Name" })).toHaveValue("");
});

test("the form outlasts a reload, and a calendar a look at another format", async ({ page }) => {
  await page.goto("/new?preset=super-kart");
  await nameField(page).fill("Ada");
  await button(page, "Add a Legend").click();
  await page.getByRole("radio", { name: "Custom season" }).check();
  await page.getByLabel("Track of race 2").selectOption("italy");
  await page.reload();
  await expect(nameField(page)).toHaveValue("Ada");
  await expect(page.getByText(/^Legends never draw items/)).toBeVisible();

  await page.getByRole("radiogroup", { name: "Format" }).getByRole("radio").first().check();
  await page.getByRole("radio", { name: "Custom season" }).check();
  await expect(page.getByLabel("Track of race 2")).toHaveValue("italy");
});
