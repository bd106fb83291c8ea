import type { BrowserContextOptions, Page } from "@playwright/test";
import { nextDecision, setLaps } from "./driver";
import { test as base, expect, listen } from "./fixtures";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** `device` opens a page in a browser context of its own, which shares no cookie with any other. */
export const test = base.extend<{ device: (options?: BrowserContextOptions) => Promise<Page> }>({
  device: async ({ browser, server, complaints }, use) => {
    const pages: Page[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      listen(context, server, complaints);
      const page = await context.newPage();
      pages.push(page);
      return page;
    });
    for (const page of pages) await page.context().close();
  },
});

export const button = (page: Page, name: string | RegExp) => page.getByRole("button", { name, exact: true });
export const seats = (page: Page) => page.getByRole("list", { name: "Seats" });
export const seatOf = (page: Page, name: string) =>
  seats(page)
    .getByRole("listitem")
    .filter({ has: page.getByText(name, { exact: true }) });
export const messages = (page: Page) => page.getByRole("region", { name: "Messages" });

/** Opens a lobby for one lap of Super Kart with five open seats, and gives its invite link. */
export async function openLobby(page: Page, name: string, adjust?: () => Promise<unknown>) {
  await page.goto("/");
  await page.getByRole("link", { name: /^Race friends online/ }).click();
  await page.getByLabel("Name of driver 1").fill(name);
  await setLaps(page, 1);
  await adjust?.();
  await button(page, "Open the lobby").click();
  return page.getByRole("textbox", { name: "Invite link" }).inputValue();
}

export async function takeSeat(page: Page, name: string) {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Take a seat").click();
}

export async function join(page: Page, link: string, name: string) {
  await page.goto(link);
  await takeSeat(page, name);
  await expect(seatOf(page, name)).toContainText("On this device");
}

export async function startWith(host: Page, ...guests: Page[]) {
  await button(host, "Start the race").click();
  for (const page of [host, ...guests]) await nextDecision(page);
}

export async function say(page: Page, text: string) {
  await page.getByRole("textbox", { name: "Message" }).fill(text);
  await page.keyboard.press("Enter");
}

/** Does something in the table's dialog. */
export async function atTable<T>(page: Page, errand: () => Promise<T>) {
  await button(page, "Table").click();
  const result = await errand();
  await button(page, "Close").click();
  return result;
}

export async function confirm(page: Page, label: string) {
  await button(page, label).click();
  await button(page, `Yes, ${label.toLowerCase()}`).click();
}

/** Lets a bot drive this device's seat. */
export const handOver = (page: Page) => atTable(page, () => button(page, "Hand over to").click());

export async function retire(page: Page) {
  await nextDecision(page);
  await atTable(page, () => confirm(page, "Retire"));
}
