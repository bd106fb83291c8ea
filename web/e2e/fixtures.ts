import AxeBuilder from "@axe-core/playwright";
import { type BrowserContext, test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";
import { FileHost, speakAsServer } from "./site";

export { expect };

/** Readies a context for the host, and notes what it should not do. */
export function listen(context: BrowserContext, server: Server | FileHost, complaints: string[]) {
  if (server instanceof FileHost) speakAsServer(context, server.url);
  context.on("console", (message) => complaints.push(message.text()));
  context.on("weberror", (error) => complaints.push(`${error.error().stack}`));
  context.on("request", (request) => {
    const url = new URL(request.url());
    // A server that lets phones join is on the same port at another address.
    const isOurs =
      server instanceof FileHost ? url.href.startsWith(server.url) : url.port === new URL(server.url).port;
    if (url.protocol.startsWith("http") && !isOurs) complaints.push(`requested ${url}`);
  });
}

/** Drops the complaints that a test has caused on purpose. */
export function forgive(complaints: string[], expected: RegExp) {
  complaints.splice(0, complaints.length, ...complaints.filter((text) => !expected.test(text)));
}

/** Every test gets its own server, or in the project `site` a file host, and fails on a noisy console or a request to another host. */
export const test = base.extend<{ server: Server; complaints: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use, { project }) => {
    const server = await (project.name === "site" ? FileHost : Server).create();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  context: async ({ context, server, complaints }, use) => {
    listen(context, server, complaints);
    await use(context);
  },
  complaints: [
    // biome-ignore lint/correctness/noEmptyPattern: as above
    async ({}, use) => {
      const complaints: string[] = [];
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

async function expectAccessible(page: Page) {
  // The other mode opens a second page for each check, to reach frames of other origins. No checked screen has one.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}

export const DEVICES = {
  "a dark desktop": { colorScheme: "dark" },
  "a light phone": { colorScheme: "light", viewport: { width: 360, height: 740 }, hasTouch: true },
} as const;

export async function expectUsable(page: Page) {
  await page.locator("main").waitFor({ state: "attached" });
  await expectAccessible(page);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow, "the page scrolls sideways").toBeLessThanOrEqual(0);
}

/** Keeps a picture to look at, if `SHOTS` names a folder. */
export async function shot(page: Page, name: string, fullPage = false) {
  const path = `${process.env.SHOTS}/${name}-${page.viewportSize()?.width}.png`;
  if (process.env.SHOTS) await page.screenshot({ path, fullPage });
}
