import type { Page } from "@playwright/test";
import { expect, expectUsable, forgive } from "./fixtures";
import { button, test } from "./online";
import { begin, canvas, file, number, save, shelf, standing, toShelf, type, underlay } from "./workshop";

const OFFLINE = /ERR_(CONNECTION|EMPTY|FAILED|INCOMPLETE)/;
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 6"><rect width="9" height="6" fill="red"/>
  <foreignObject width="1" height="1"><p xmlns="http://www.w3.org/1999/xhtml">A</p></foreignObject></svg>`;

const DRAFTS = "**/api/pieces/*/*/draft";
const localWork = (page: Page) =>
  page.evaluate(() => Object.keys(localStorage).filter((key) => /draft|outbox/.test(key)));
const served = async (page: Page, place: string) => (await page.request.get(`/api/pieces/${place}`)).json();

/** A PNG of seeded noise, which takes four bytes a pixel. */
async function noise(page: Page, side: number) {
  const address = await page.evaluate((side) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pixels = new Uint32Array(side * side);
    for (let index = 0, state = 1; index < pixels.length; index++) {
      state ^= state << 13;
      state ^= state >>> 17;
      state ^= state << 5;
      pixels[index] = state | 0xff000000;
    }
    canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels.buffer), side), 0, 0);
    return canvas.toDataURL();
  }, side);
  return Buffer.from(address.split(",")[1] ?? "", "base64");
}

/** Reads the pictures that release 0.1.0 kept, after adding some. Gives their ids. */
function oldPictures(page: Page, added: [id: string, type: string, base64: string][] = []) {
  return page.evaluate(async (added) => {
    const result = <T>(request: IDBRequest<T>) =>
      new Promise<T>((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const opening = indexedDB.open("heatkart-pictures-v1");
    opening.onupgradeneeded = () => opening.result.createObjectStore("pictures");
    const store = (await result(opening)).transaction("pictures", "readwrite").objectStore("pictures");
    for (const [id, type, base64] of added) {
      const file = new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], id, { type });
      store.put({ file, bounds: { x: 0, y: 10, width: 1200, height: 800 } }, id);
    }
    const keys = result(store.getAllKeys());
    await new Promise((resolve) => store.transaction.addEventListener("complete", resolve));
    return keys;
  }, added);
}

test("a draft with a fault, and its picture, outlast a change of port", async ({
  page,
  server,
  complaints,
}) => {
  await begin(page, /^Baby Park/);
  const picture = await noise(page, 20);
  await page.getByLabel("Trace a picture").setInputFiles(file("map.gif", picture, "image/gif"));
  await type(page, "Space of corner 2", 99);
  await expect(button(page, "Remove the picture")).toBeVisible();
  await expect(standing(page)).toHaveText("Draft");
  expect(await localWork(page)).toEqual([]);
  await page.goto("about:blank");
  await server.kill();
  server.url = "";
  await server.start();

  await page.goto(new URL("/workshop", server.url).href);
  await shelf(page).click();
  await expect(number(page, "Space of corner 2")).toHaveValue("99");
  await type(page, "Space of corner 2", 21);
  await save(page);
  await page.reload();
  const address = await canvas(page).locator(".board-pieces image").getAttribute("href");
  const kept = await page.request.get(new URL(`${address}`, server.url).href);
  expect([kept.headers()["content-type"], await kept.body()]).toEqual(["image/png", picture]);
  await button(page, "Remove the picture").click();
  await expect(page.getByLabel("Trace a picture")).toBeAttached();
  expect((await page.request.get(kept.url())).status()).toBe(404);
  forgive(complaints, OFFLINE);
});

test("a number that is still being typed when the tab closes reaches the server", async ({ page }) => {
  await begin(page, /^Baby Park/);
  const place = new URL(page.url()).pathname.replace("/workshop/", "");
  await number(page, "Laps").fill("9");
  const witness = await page.context().newPage();
  await page.close({ runBeforeUnload: true });
  await expect.poll(async () => (await served(witness, place)).draft?.spec.laps).toBe(9);
  await witness.goto("/workshop");
  await expect(shelf(witness)).toHaveCount(1);
  expect(await localWork(witness)).toEqual([]);
});

test("changes made while the server is away say so, and are sent when it is back", async ({
  page,
  server,
  complaints,
}) => {
  await begin(page, /^Baby Park/);
  await save(page);
  await server.kill();
  await type(page, "Laps", 9);
  await expect(standing(page)).toHaveText("Not sent");
  await expect(page.getByRole("alert")).toContainText("only in this browser");
  await expectUsable(page);
  await server.start();
  await expect(standing(page)).toHaveText("Draft");

  await server.kill();
  await type(page, "Laps", 8);
  await expect(standing(page)).toHaveText("Not sent");
  const later = await page.context().newPage();
  await page.close();
  await server.start();
  await later.goto("/workshop");
  await shelf(later).click();
  await expect(number(later, "Laps")).toHaveValue("8");
  await expect(standing(later)).toHaveText("Draft");
  forgive(complaints, OFFLINE);
});

test("a write whose answer is lost is no conflict with the next", async ({ page, complaints }) => {
  await begin(page, /^Baby Park/);
  await page.route(DRAFTS, (route) => route.fetch().then(() => route.abort()));
  for (const laps of [7, 8, 9]) {
    await type(page, "Laps", laps);
    await expect(standing(page)).toHaveText("Not sent");
  }
  await page.unrouteAll({ behavior: "wait" });
  await expect(standing(page)).toHaveText("Draft");
  await toShelf(page);
  await expect(shelf(page)).toHaveText([/^My Baby Park \d/]);
  forgive(complaints, OFFLINE);
});

test("an unsent change that another device has overtaken is kept as a copy, with its picture", async ({
  page,
  device,
  complaints,
}) => {
  await begin(page, /^Baby Park/);
  await page.getByLabel("Trace a picture").setInputFiles(file("map.svg", SVG, "image/svg+xml"));
  const picture = await underlay(page);
  await save(page);
  const phone = await device({ storageState: { cookies: await page.context().cookies(), origins: [] } });
  await phone.goto(page.url());
  await page.route(DRAFTS, (route) => route.abort());
  await type(page, "Laps", 9);
  await toShelf(page);
  await expect(shelf(page)).toContainText("Not sent");
  await expect(page.getByRole("alert")).toContainText("only in this browser");
  await type(phone, "Laps", 3);
  await save(phone);

  await page.unrouteAll();
  await expect(shelf(page)).toHaveText([/^My Baby Park \(copy\).*Draft/, /^My Baby Park \d/]);
  await shelf(page).first().click();
  await expect(number(page, "Laps")).toHaveValue("9");
  expect(await underlay(page)).toEqual(picture);
  await expect(number(phone, "Laps")).toHaveValue("3");
  forgive(complaints, /ERR_FAILED|412/);
});

test("a browser without room says that an unsent change is not kept", async ({ page, complaints }) => {
  await begin(page, /^Baby Park/);
  await page.evaluate(() => {
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem(`filler-${size}`, "x".repeat(size));
      } catch {
        // Half of it may still fit.
      }
    }
  });
  await page.route(DRAFTS, (route) => route.abort());
  await type(page, "Laps", 9);
  await expect(standing(page)).toHaveText("Not kept");
  await page.unrouteAll();
  await expect(standing(page)).toHaveText("Draft");
  forgive(complaints, OFFLINE);
});

test("the shelf shows another tab's work, however slowly the server answers", async ({ page }) => {
  await page.goto("/workshop");
  await button(page, /^Baby Park/).waitFor();
  await page.route("**/api/variants", (route) => setTimeout(() => route.continue().catch(() => {}), 3000));
  await page.request.put("/api/variants/late", { data: { name: "Latecomer" } });
  await expect(page.getByRole("link", { name: /Latecomer/ })).toBeVisible();
});

test("release 0.1.0's drafts and pictures move to the server whole, and not before it has them", async ({
  page,
  complaints,
}) => {
  // Not a page of the client, which would start moving them at once. It has an icon, or the browser asks for one.
  await page.route("/blank", (route) =>
    route.fulfill({ contentType: "text/html", body: '<link rel="icon" href="data:,">' }),
  );
  await page.goto("/blank");
  const spec = await (await page.request.get("/api/tracks/baby-park")).json();
  for (const id of ["saved", "busy"])
    await page.request.put(`/api/tracks/${id}`, { data: { ...spec, name: id } });
  const newer = { spec: { ...spec, name: "Newer" } };
  await page.request.put("/api/pieces/track/busy/draft", { data: { revision: "a", work: newer } });
  const drafts = {
    "track.sketch": {
      spec: { ...spec, name: "Сочи", laps: 0 },
      sketch: [{ x: 1.5, y: 2 }],
      notes: ["Missing: x."],
    },
    "track.busy": { spec: { ...spec, name: "Older" } },
    "mix.slippery": { name: "", mix: { banana: { a: 99, b: 0 } } },
  };
  await page.evaluate(
    (stored) => {
      for (const [key, value] of stored)
        localStorage.setItem(`heatkart.draft.v1.${key}`, JSON.stringify(value));
    },
    Object.entries({ ...drafts, "outline.sketch": { road: "M0 0Z" } }),
  );
  const [small, large] = [await noise(page, 20), await noise(page, 1700)];
  expect(large.length).toBeGreaterThan(8 << 20);
  await oldPictures(page, [
    ["sketch", "image/svg+xml", btoa(SVG)],
    ["saved", "image/png", small.toString("base64")],
    ["alone", "image/png", large.toString("base64")],
  ]);

  await page.route(DRAFTS, (route) => route.abort());
  await page.route("**/picture?*", (route) => route.abort());
  await page.goto("/workshop");
  await expect(page.getByRole("link", { name: /Not sent/ })).toHaveCount(3);
  expect(await localWork(page)).toHaveLength(3);
  await page.unroute(DRAFTS);
  await expect(page.getByRole("link", { name: /Not sent/ })).toHaveCount(0);
  expect(await oldPictures(page)).toHaveLength(3);
  await page.unrouteAll();
  await page.goto("/workshop/track/sketch");
  await expect(standing(page)).toHaveText("Draft");
  expect([await localWork(page), await oldPictures(page)]).toEqual([[], []]);

  const sketch = await served(page, "track/sketch");
  expect(sketch.draft).toEqual(drafts["track.sketch"]);
  expect(sketch.tracing.frame).toEqual({ x: 0, y: 10, width: 1200, height: 800 });
  expect((await served(page, "variant/slippery")).draft).toMatchObject({
    variant: { name: "", rules: { items: true, item_mix: drafts["mix.slippery"].mix } },
  });
  expect((await served(page, "track/busy")).draft).toEqual(newer);
  expect((await served(page, "track/busy-old")).draft).toEqual({ spec: { ...spec, name: "Older (copy)" } });
  expect(await (await page.request.get("/api/tracks/saved/picture")).body()).toEqual(small);
  const [redrawn, scaled] = await page.evaluate(() => {
    const look = async (id: string) => {
      const image = await createImageBitmap(await (await fetch(`/api/tracks/${id}/picture`)).blob());
      const context = new OffscreenCanvas(1, 1).getContext("2d");
      context?.drawImage(image, 0, 0, 1, 1);
      const colour = [...(context?.getImageData(0, 0, 1, 1).data ?? [])].map((part) =>
        Math.round(part / 128),
      );
      return { width: image.width, colour };
    };
    return Promise.all(["sketch", "alone"].map(look));
  });
  expect(redrawn).toEqual({ width: 3000, colour: [2, 0, 0, 2] });
  expect(scaled?.width).toBe(1700);
  forgive(complaints, /ERR_FAILED|412/);
});
