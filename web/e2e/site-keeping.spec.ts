import { readFile } from "node:fs/promises";
import { gunzipSync, gzipSync } from "node:zlib";
import type { Page } from "@playwright/test";
import {
  babyPark,
  decide,
  finish,
  mainButton,
  nextDecision,
  pickCards,
  play,
  shortRace,
  start,
} from "./driver";
import { expect, expectUsable, forgive } from "./fixtures";
import { button, test } from "./online";
import { Server } from "./server";

const log = (page: Page) => page.getByRole("region", { name: "Race log" });
const races = (page: Page) => page.getByRole("region", { name: "Your races" }).getByRole("listitem");
const status = (page: Page) => page.getByRole("dialog").getByRole("status");

async function bringIn(page: Page, buffer: Buffer, name = "mine.heatkart") {
  if (!(await page.getByRole("dialog").isVisible())) await button(page, "Settings").click();
  await page.getByLabel("Import").setInputFiles({ name, mimeType: "application/octet-stream", buffer });
}

async function takeOut(page: Page) {
  await button(page, "Settings").click();
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFile(await file.path());
}

/** Puts records in the site's store, as that version of heatkart would have. */
const inStore = (page: Page, version: number, records: [string, string][] = []) =>
  page.evaluate(
    ({ version, records }) =>
      new Promise((resolve, reject) => {
        const opening = indexedDB.open("heatkart", version);
        opening.onupgradeneeded = ({ oldVersion }) =>
          oldVersion || opening.result.createObjectStore("records");
        opening.onerror = reject;
        opening.onsuccess = () => {
          const writing = opening.result.transaction("records", "readwrite");
          for (const [key, value] of records) writing.objectStore("records").put(value, key);
          writing.oncomplete = () => resolve(opening.result.close());
        };
      }),
    { version, records },
  );

/** Written by the site at version 1 of its formats, and never edited. */
const fixture = (name: string) => readFile(new URL(`stored/1/${name}`, import.meta.url));

test("two tabs follow one table, and of two moves at once only one is made", async ({ page, context }) => {
  await babyPark(page, { laps: 1 }, undefined, 3);
  await nextDecision(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await nextDecision(other);

  const [{ id }] = await (await page.request.get("/api/tables")).json();
  const chat = (tab: Page, times: number) =>
    tab.evaluate(
      ({ id, times }) => {
        const body = JSON.stringify({ type: "chat", text: "Hello" });
        const say = () => heatkart.fetch(`/tables/${id}/commands`, { method: "POST", body });
        return Promise.all(Array.from({ length: times }, say)).then((all) => all.map(({ status }) => status));
      },
      { id, times },
    );
  expect((await Promise.all([chat(page, 10), chat(other, 10)])).flat()).toEqual(Array(20).fill(200));

  await Promise.all([pickCards(page), pickCards(other)]);
  await Promise.all(
    [page, other].map((tab) => tab.evaluate(() => document.querySelector(".choices .primary")?.click())),
  );
  await play(other);
  await expect(finish(page)).toBeVisible();

  const { log: entries } = await (await page.request.get(`/api/tables/${id}/log`)).json();
  const numbers = entries.filter(({ type }) => type !== "secret").map(({ n }) => n);
  expect(numbers).toEqual(numbers.map((_, index) => index + 1));
  expect(entries.filter(({ type }) => type === "chat")).toHaveLength(20);

  await other.goto("/");
  await button(other, /^Delete/).click();
  await button(other, "Delete").click();
  // The tab whose move came second may still be saying so.
  await expect(page.getByRole("main").getByRole("alert")).toContainText("no such table");
});

test("a move that cannot be stored is not shown, and is made once there is room", async ({
  page,
  context,
}) => {
  await shortRace(page);
  await start(page);
  const plan = await nextDecision(page);
  const before = await log(page).innerText();
  const [worker] = page.workers();
  await worker.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let writes = 0;
    // The first write of each transaction gets through, and must not stay.
    IDBObjectStore.prototype.put = function (...record) {
      if (!self.hasRoom && writes++ % 2) throw new DOMException("", "QuotaExceededError");
      return put.apply(this, record);
    };
  });
  await decide(page, plan);
  await expect(page.getByRole("alert")).toContainText("This browser has no room left");
  expect(await log(page).innerText()).toBe(before);
  const other = await context.newPage();
  await other.goto(page.url());
  expect(await nextDecision(other)).toEqual(plan);
  await other.close();

  await worker.evaluate(() => Object.assign(self, { hasRoom: true }));
  await mainButton(page).click();
  await nextDecision(page, plan);
  await play(page);
  await expect(finish(page)).toBeVisible();
});

test("storage that is refused, or is a newer version's, is named as the cause", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByText("None yet.")).toBeVisible();
  await inStore(page, 2);
  await button(page, /^Race now/).click();
  await expect(page.getByRole("alert")).toContainText("A newer heatkart has been used in this browser");

  await page.workers()[0].evaluate(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("The user denied permission.", "SecurityError");
    };
  });
  await button(page, /^New to Heat/).click();
  await expect(page.getByRole("alert")).toContainText(
    /will not let heatkart keep anything.*denied permission/,
  );
});

test("the first race asks the browser to keep the site's storage", async ({ page }) => {
  await page.addInitScript(() => {
    navigator.storage.persist = async () => Boolean(Object.assign(window, { wasAsked: true }));
  });
  await page.goto("/");
  await expect(page.getByText("None yet.")).toBeVisible();
  expect(await page.evaluate(() => "wasAsked" in window)).toBe(false);
  await button(page, /^Race now/).click();
  await nextDecision(page);
  expect(await page.evaluate(() => "wasAsked" in window)).toBe(true);
});

test("a store of version 1 opens whole, and its one file brings all of it to a site and to a server", async ({
  page,
  device,
  browser,
}) => {
  await page.goto("/");
  await inStore(page, 1, JSON.parse(`${gunzipSync(await fixture("store.json.gz"))}`));
  await page.reload();
  await expect(races(page)).toHaveCount(2);
  await button(page, "Mute").click();
  const file = await takeOut(page);
  await expectUsable(page);

  const server = await Server.create();
  const hosted = await browser.newPage();
  await hosted.goto(server.url);
  const elsewhere = await device();
  await elsewhere.goto("/");
  for (const arrival of [elsewhere, hosted]) {
    await bringIn(arrival, file);
    await expect(status(arrival)).toHaveText("5 things were added.");
    await bringIn(arrival, await fixture("saved-work.heatkart"));
    await expect(status(arrival)).toHaveText("Nothing was added. 5 were here already.");
    await button(arrival, "Close").click();
    await expect(button(arrival, "Mute")).toHaveAttribute("aria-pressed", "true");
  }
  await page.keyboard.press("Escape");
  for (const owner of [page, elsewhere, hosted]) {
    await owner.getByRole("link", { name: /^Replay/ }).click();
    await owner.getByRole("link", { name: /^Review/ }).click();
    await expect(owner.getByRole("heading", { level: 1 })).toContainText("Ada");
    await owner.getByRole("link", { name: /start screen/ }).click();
    await races(owner).getByRole("link", { name: /Round/ }).click();
    await decide(owner, await nextDecision(owner));
    await owner.getByRole("link", { name: /start screen/ }).click();
    await owner.getByRole("link", { name: "Workshop" }).click();
    await expect(owner.getByRole("link", { name: /Tuesday/ })).toBeVisible();
    await owner.getByRole("link", { name: /Kitchen Ring/ }).click();
    await expect(owner.locator(".board-pieces image[href]")).toBeAttached();
    await button(owner, "Playtest").click();
    const [report] = await Promise.all([
      owner.context().waitForEvent("page"),
      owner.getByRole("link", { name: /^Report of/ }).click(),
    ]);
    const shown = owner === hosted ? report : report.frameLocator("iframe");
    await expect(shown.getByRole("heading", { name: "Verdict" })).toBeVisible();
  }
  await hosted.context().close();
  await server.remove();
});

test("a bad file is refused in words, and a bad line holds back no other", async ({ page, complaints }) => {
  const file = await fixture("saved-work.heatkart");
  const text = `${gunzipSync(file)}`;
  const alert = page.getByRole("dialog").getByRole("alert");
  await page.goto("/");
  await bringIn(page, Buffer.from("name = 'Ring'"), "ring.toml");
  await expect(alert).toContainText("ring.toml is not a file of saved work");
  await bringIn(page, file.subarray(0, -100));
  await expect(alert).toContainText("damaged or cut short, so nothing was taken");
  await bringIn(page, gzipSync(text.replace('"version":1', '"version":2')));
  await expect(alert).toContainText("from a newer heatkart");
  await bringIn(page, gzipSync(text.replace('"version":1', '"version":"1"')));
  await expect(alert).toContainText("is not a file of saved work, or is damaged");
  await expect(races(page)).toHaveCount(0);

  await bringIn(
    page,
    gzipSync(`\ufeff${text.replace('"checksum":', '"checksum":0,"was":').replaceAll("\n", "\r\n\r\n")}`),
  );
  await expect(status(page)).toHaveText("4 things were added.");
  await expect(alert).toContainText("One was left out.");
  forgive(complaints, /is damaged/);
});
