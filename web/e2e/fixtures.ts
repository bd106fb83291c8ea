import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Page } from "@playwright/test";
import { Server } from "./server";

export { expect };

/** Every test gets its own server, and fails on a noisy console or a request to another host. */
export const test = base.extend<{ server: Server; complaints: string[] }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  server: async ({}, use) => {
    const server = await Server.create();
    await use(server);
    await server.remove();
  },
  baseURL: ({ server }, use) => use(server.url),
  complaints: [
    async ({ context, server }, use) => {
      const complaints: string[] = [];
      context.on("console", (message) => complaints.push(message.text()));
      context.on("weberror", (error) => complaints.push(`${error.error().stack}`));
      context.on("request", (request) => {
        const url = request.url();
        if (url.startsWith("http") && !url.startsWith(server.url)) complaints.push(`requested ${url}`);
      });
      await use(complaints);
      expect(complaints).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
  );
  expect(found).toEqual([]);
}
