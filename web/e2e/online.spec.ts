import type { Page } from "@playwright/test";
import { WHOLE_CHROMIUM } from "./chromium";
import { decide, finish, handCards, nextDecision, play } from "./driver";
import { expect, forgive } from "./fixtures";
import {
  atTable,
  button,
  confirm,
  handOver,
  join,
  messages,
  openLobby,
  PHONE,
  say,
  seatOf,
  startWith,
  takeSeat,
  test,
} from "./online";

const hand = (page: Page) => page.getByRole("group", { name: "Hand" }).ariaSnapshot();
const log = (page: Page) => page.locator(".race-side > .log").textContent();
const watching = (page: Page) => page.getByText("You are watching");

const privateLink = (page: Page) =>
  atTable(page, async () => {
    await button(page, "Move to another device").click();
    return page.getByRole("textbox", { name: "Private link" }).inputValue();
  });

async function plan(page: Page) {
  const decision = await nextDecision(page);
  if (decision?.step !== "plan") throw new Error(`A plan is not due, but ${decision?.step}`);
  await decide(page, decision);
}

test.use({ launchOptions: WHOLE_CHROMIUM });

test("three browsers race through a reload and a restart of the server, then race again", async ({
  page: ada,
  device,
  server,
  complaints,
}) => {
  const [bo, cy] = [await device(PHONE), await device()];
  const drivers = [ada, bo, cy];
  const link = await openLobby(ada, "Ada");
  await join(bo, link, "Bo");
  await join(cy, link, "Cy");
  await ada.getByLabel("Seat 4", { exact: true }).selectOption("legend");
  await expect(seatOf(bo, "Legend 1")).toBeVisible();
  await startWith(ada, bo, cy);

  const playRound = (page: Page) => {
    let plans = 0;
    return play(page, ({ step }) => step === "plan" && ++plans === 2);
  };
  await Promise.all(drivers.map(playRound));

  // A reload keeps the seat and the committed plan.
  await plan(bo);
  await expect(bo.getByText("Your plan is in")).toBeVisible();
  const planned = await hand(bo);
  await bo.reload();
  await expect(bo.getByText("Your plan is in")).toBeVisible();
  expect(await hand(bo)).toBe(planned);

  // So does a restart, which nobody has to do anything about.
  const [before, held] = [await log(ada), await hand(ada)];
  await server.kill();
  for (const page of drivers) await expect(page.getByText("The connection is lost")).toBeVisible();
  await server.start();
  for (const page of drivers) await expect(page.getByText("The connection is lost")).toBeHidden();
  expect([await hand(bo), await hand(ada)]).toEqual([planned, held]);
  for (const page of drivers) expect(await log(page)).toBe(before);

  await Promise.all(drivers.map((page) => play(page)));
  const result = await finish(ada).innerText();
  for (const page of drivers) await expect(finish(page)).toHaveText(result);

  await expect(bo.getByText("Ada can start a rematch.")).toBeVisible();
  await button(ada, "Race again").click();
  for (const page of drivers) {
    await expect(finish(page)).toBeHidden();
    expect((await nextDecision(page))?.step).toBe("plan");
  }
  await atTable(bo, () => expect(bo.getByRole("link", { name: "Race 1" })).toBeVisible());
  forgive(complaints, /^WebSocket connection to .* failed/);
});

test("names and chat stay text, in any script", async ({ page, device }) => {
  const [markup, arabic] = ['<img src=x onerror="alert(1)">', "ليلى 🏎️ 花子"];
  const line = "</p><script>alert(1)</script> &amp; <b>שלום</b>";
  const guest = await device(PHONE);
  await join(guest, await openLobby(page, markup), arabic);
  await expect(seatOf(guest, markup)).toContainText("Host");
  await say(guest, line);
  await expect(messages(page)).toContainText(`${arabic} ${line}`);

  await startWith(page, guest);
  await say(page, line);
  await expect(guest.getByRole("img", { name: "1 unread" })).toBeVisible();
  await button(guest, "Chat").click();
  await expect(messages(guest)).toContainText(`${markup} ${line}`);
  await button(guest, "Close").click();
  await expect(guest.getByRole("img", { name: "1 unread" })).toBeHidden();

  const expectNoMarkup = (shown: Page) => expect(shown.locator("#app :is(script, [onerror])")).toHaveCount(0);
  for (const each of [page, guest]) {
    await expectNoMarkup(each);
    await handOver(each);
  }
  await expect(page.getByRole("region", { name: "Statistics" })).toContainText(markup);
  await expectNoMarkup(page);
  await page.getByRole("link", { name: "Replay" }).click();
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("region", { name: "Race log" })).toContainText(markup);
  await expectNoMarkup(page);
});

test("a lobby explains its refusals, shares a device and follows the host's changes", async ({
  page,
  device,
}) => {
  const guest = await device(PHONE);
  await guest.goto(await openLobby(page, "Ada"));
  await takeSeat(guest, "ada");
  await expect(guest.getByRole("alert")).toHaveText("Ada is already at this table. Choose another name.");
  await expect(guest.getByRole("radio", { name: "Red" })).toBeDisabled();
  await guest.getByRole("radio", { name: "Lime" }).check();
  await takeSeat(guest, "Bo");
  await expect(seatOf(page, "Bo").getByRole("img")).toHaveCSS("background-color", "rgb(185, 228, 69)");

  await button(guest, "Add a person on this device").click();
  await takeSeat(guest, "Si");
  await seatOf(guest, "Si").getByRole("button").click();
  await guest.getByRole("textbox", { name: "Name" }).fill("Cy");
  await button(guest, "Save").click();
  await expect(seatOf(page, "Cy")).toContainText("Connected");

  await button(page, "Change the race").click();
  await page.getByRole("radio", { name: /^France/ }).check();
  await page.getByLabel("Turn clock").selectOption("1 day");
  await button(page, "Save").click();
  await expect(guest.getByRole("heading", { level: 1 })).toHaveText("France");
  await expect(guest.getByRole("list", { name: "Options" })).toContainText("1 day a turn");

  await button(page, "Fill open seats with bots").click();
  const late = await device();
  await late.goto(page.url());
  await expect(late.getByText("Every seat has been taken.")).toBeVisible();
  await startWith(page);
  await expect(guest.getByRole("heading", { name: "Over to Bo" })).toBeVisible();
  await expect(watching(late)).toBeVisible();
  await expect(handCards(late)).toHaveCount(0);
});

test("a seat moves by its private link, and the host can replace a link, remove and step down", async ({
  page,
  device,
  complaints,
}) => {
  const [phone, laptop] = [await device(PHONE), await device()];
  const invite = await openLobby(page, "Ada");
  await join(phone, invite, "Bo");
  await startWith(page, phone);
  const cards = await hand(phone);
  await laptop.goto(invite);
  await expect(watching(laptop)).toBeVisible();

  const link = await privateLink(phone);
  await laptop.goto(link);
  await nextDecision(laptop);
  expect(await hand(laptop)).toBe(cards);
  expect(laptop.url()).toBe(invite);
  await expect(watching(phone)).toBeVisible();
  await expect(handCards(phone)).toHaveCount(0);

  // The link has been used, so it does not take the seat back.
  await phone.goto(link);
  await expect(phone.getByRole("alert")).toContainText("That link has been used or replaced.");
  await nextDecision(laptop);
  const next = await privateLink(laptop);
  expect(next).not.toBe(link);

  const fresh = await atTable(page, async () => {
    await seatOf(page, "Bo").getByRole("button").click();
    await confirm(page, "New link");
    return page.getByRole("textbox", { name: "New private link" }).inputValue();
  });
  await expect(watching(laptop)).toBeVisible();
  await laptop.goto(next);
  await expect(laptop.getByRole("alert")).toContainText("That link has been used or replaced.");
  await phone.goto("/");
  await phone.goto(fresh);
  await nextDecision(phone);
  expect(await hand(phone)).toBe(cards);

  await atTable(page, async () => {
    await seatOf(page, "Bo").getByRole("button").click();
    await confirm(page, "Make host");
  });
  await atTable(phone, async () => {
    await seatOf(phone, "Ada").getByRole("button").click();
    await confirm(phone, "Remove");
    await expect(seatOf(phone, "Ada")).toContainText(/Removed · .* bot is driving/);
  });
  const removal = page.getByText("The host has removed you, and a bot drives your car.");
  await expect(removal).toBeVisible();
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await expect(removal).toBeVisible();
  await expect(handCards(page)).toHaveCount(0);
  forgive(complaints, /status of 403/);
});

test("the title, the list and a notification say whose turn it is", async ({ page, device }) => {
  const guest = await device({ permissions: ["notifications"] });
  // Every page under test believes that it has the focus.
  await guest.addInitScript(() => {
    document.hasFocus = () => false;
  });
  const notifications = () =>
    guest.evaluate(async () => {
      const worker = await navigator.serviceWorker.getRegistration();
      return (await worker?.getNotifications())?.map(({ title }) => title);
    });
  await join(guest, await openLobby(page, "Ada"), "Bo");
  await guest.getByRole("checkbox", { name: "Notify me on my turn" }).click();
  await expect(guest.getByRole("checkbox", { name: "Notify me on my turn" })).toBeChecked();
  await startWith(page, guest);
  await expect(guest).toHaveTitle(/^● Your turn · Baby Park/);
  await expect.poll(notifications).toEqual(["Your turn, Bo"]);

  await plan(guest);
  await expect(guest).toHaveTitle(/^Baby Park/);
  await expect.poll(notifications).toEqual([]);
  for (const each of [page, guest]) await each.getByRole("link", { name: /start screen/ }).click();
  const races = (shown: Page) => shown.getByRole("region", { name: "Your races" });
  await expect(races(page)).toContainText("Your turn");
  await expect(races(guest)).toContainText("waiting for Ada");
  await expect(button(guest, /^Delete/)).toHaveCount(0);
  await expect(button(page, /^Delete/)).toHaveCount(1);
});

test("whoever plans last is not told of their turn while the others are shown driving", async ({
  page,
  device,
}) => {
  const guest = await device({ reducedMotion: "no-preference" });
  await join(guest, await openLobby(page, "Ada"), "Bo");
  await startWith(page, guest);
  await plan(page);
  await guest.evaluate(() => {
    const note = () => sessionStorage.setItem("titles", `${sessionStorage.titles ?? ""}|${document.title}`);
    new MutationObserver(note).observe(document.head, { subtree: true, childList: true });
  });
  await plan(guest);
  await expect.poll(() => guest.evaluate(() => sessionStorage.titles)).toMatch(/^\|Baby Park/);
});

test("orders are kept, the clock pauses, and a driver hands over, comes back and retires", async ({
  page,
  device,
}) => {
  const guest = await device(PHONE);
  await join(
    guest,
    await openLobby(page, "Ada", () => page.getByLabel("Turn clock").selectOption("1 hour")),
    "Bo",
  );
  await startWith(page, guest);
  const clock = guest.getByRole("timer");
  await expect(clock).toHaveText(/^5\d:\d\d$/);
  await atTable(page, () => page.getByRole("checkbox", { name: "Pause the clock" }).click());
  await expect(clock).toHaveAccessibleName("Turn clock, paused");

  const orders = ["Always cool down", "Never discard"].map((name) => guest.getByRole("checkbox", { name }));
  await atTable(guest, async () => {
    for (const order of orders) await order.check();
  });
  await handOver(guest);
  await expect(messages(page)).toContainText("Bo hands over to a bot.");
  await guest.reload();
  await atTable(guest, async () => {
    for (const order of orders) await expect(order).toBeChecked();
    await expect(guest.getByRole("checkbox", { name: "Never boost" })).not.toBeChecked();
  });
  await button(guest, "Take the wheel").click();
  await expect(messages(page)).toContainText("Bo takes the wheel again.");

  await atTable(guest, () => confirm(guest, "Retire"));
  await expect(page.getByRole("button", { name: /Bo, car 2. Out of the race/ })).toBeVisible();
});
