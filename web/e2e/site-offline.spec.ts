import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { Page } from "@playwright/test";
import { WHOLE_CHROMIUM } from "./chromium";
import { decide, finish, nextDecision, play, shortRace, start } from "./driver";
import { expect, expectUsable, test } from "./fixtures";
import { button } from "./online";
import { BUILT } from "./site";

test.use({ launchOptions: WHOLE_CHROMIUM });

const isInstalled = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test("once it has been opened, it can be installed, and all of it works with no file host", async ({
  page,
  server,
  context,
}) => {
  await page.goto("/");
  await isInstalled(page);
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  expect(JSON.parse(data)).toMatchObject({ name: "heatkart", display: "standalone", start_url: "./" });
  const { installabilityErrors } = await devtools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await server.remove();
  await context.setOffline(true);
  await shortRace(page);
  await page.getByLabel("Driver 2", { exact: true }).selectOption("ace");
  await start(page);
  await nextDecision(page);
  await page.reload();
  await play(page);
  await expect(finish(page)).toBeVisible();
  await page.getByRole("link", { name: /^Review/ }).click();
  await expect(page.getByRole("link", { name: /replay/i })).toBeVisible();
});

test.describe(() => {
  // The page's own requests are the subject here, and not those that fill the cache.
  test.beforeEach(({ page }) => page.addInitScript(() => delete Navigator.prototype.serviceWorker));

  test("a race needs neither the workshop's module nor the networks", async ({ page, server }) => {
    await page.goto("/");
    await button(page, /^Race now/).click();
    await nextDecision(page);
    expect(server.asked.filter((path) => /\.(wasm|bin)$/.test(path))).toEqual([
      expect.stringContaining("racing"),
    ]);
  });

  test("a person's move does not wait for the networks that a rival needs", async ({ page, context }) => {
    let release = () => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await context.route("**/*.bin", (route) => released.then(() => route.continue()));
    const asked = context.waitForEvent("request", (request) => request.url().endsWith(".bin"));
    await shortRace(page);
    await page.getByLabel("Driver 2", { exact: true }).selectOption("ace");
    await start(page);
    const plan = await nextDecision(page);
    await asked;
    await decide(page, plan);
    await expect(page.locator(".spotlight")).toHaveText(/^Waiting for (?!.*\byou\b)/);
    release();
    expect(await nextDecision(page, plan)).not.toBeNull();
  });
});

test("an update waits until no race is open, and then comes whole", async ({ page, server, context }, {
  outputDir,
}) => {
  await shortRace(page);
  await start(page);
  await isInstalled(page);
  const plan = await nextDecision(page);

  server.files = join(outputDir, "next");
  await cp(BUILT, server.files, { recursive: true });
  const change = async (name: string, from: string | RegExp, to: string) => {
    const path = join(server.files, name);
    await writeFile(path, (await readFile(path, "utf8")).replace(from, to));
  };
  await change("index.html", "<body>", "<body data-next>");
  await change("sw.js", /(?<="index.html",revision:")\w+/, "next");
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update().then(() => {}));
  await expect
    .poll(() => page.evaluate(async () => !!(await navigator.serviceWorker.ready).waiting))
    .toBe(true);

  const other = await context.newPage();
  await other.goto("/workshop");
  await expect(other.getByRole("heading", { level: 1 })).toBeVisible();
  await decide(page, plan);
  const next = await nextDecision(page, plan);
  for (const tab of [page, other]) await expect(tab.locator("[data-next]")).toHaveCount(0);

  await other.close();
  await page.reload();
  await expect(page.locator("[data-next]")).toBeAttached();
  expect(await nextDecision(page)).toEqual(next);
});

test("where a server is needed, it says how to get one", async ({ page }) => {
  await page.goto("/");
  await page.getByRole("link", { name: /^Race friends online/ }).click();
  await expect(page.getByRole("dialog")).toContainText("Let phones join");
  await expectUsable(page);
  await button(page, "Close").click();
  await page.getByRole("checkbox", { name: /online/i }).click();
  await button(page, "Close").click();
  await expect(page.getByRole("checkbox", { name: /online/i })).not.toBeChecked();
  await start(page);
  await nextDecision(page);
});
