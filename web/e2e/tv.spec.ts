import type { Page } from "@playwright/test";
import { finish, handCards, mainButton, nextDecision, play, setLaps } from "./driver";
import { expect, expectUsable, forgive, shot } from "./fixtures";
import { button, join, PHONE, seatOf, test } from "./online";

test.use({ viewport: { width: 1920, height: 1080 } });

/** The words on show, apart from the board's own, that are too small for a sofa or reach beyond the screen. */
const unreadable = (tv: Page) =>
  tv.evaluate(() =>
    [...document.querySelectorAll(".tv *:not(svg, svg *, .sr-only)")]
      .filter((element) =>
        [...element.childNodes].some((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()),
      )
      .filter((element) => element.checkVisibility())
      .filter((element) => {
        const { right, bottom } = element.getBoundingClientRect();
        const size = Number.parseFloat(getComputedStyle(element).fontSize) * element.currentCSSZoom;
        return size < 28 || right > innerWidth || bottom > innerHeight;
      })
      .map((element) => `${element.className} ${element.textContent}`),
  );

test("a TV and four phones get through an evening", async ({ page: tv, server, device, complaints }) => {
  await tv.addInitScript(() => {
    navigator.wakeLock.request = async () => Object.assign(window, { isAwake: true }) && { release() {} };
  });
  const frames: string[] = [];
  tv.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => frames.push(`${payload}`)));
  await tv.goto(server.run("link").match(/http\S+/)[0]);
  await button(tv, /^Play on the TV/).click();
  await expect(tv.getByText("Opens heatkart to every device on your network")).toBeVisible();
  await expect(tv.getByRole("img", { name: /QR code/ })).toHaveCount(0);
  expect(await tv.evaluate(() => [document.fullscreenElement !== null, "isAwake" in window])).toEqual([
    true,
    true,
  ]);
  expect(await unreadable(tv)).toEqual([]);
  await shot(tv, "tv-closed");

  await button(tv, "Let phones join").click();
  await expect(tv.getByRole("img", { name: /QR code/ })).toBeVisible();
  const link = `http://${await tv.getByRole("region", { name: "Invite" }).locator("b").innerText()}`;
  expect(link).not.toContain("127.0.0.1");

  const phones: Page[] = [];
  for (const name of ["Ada", "Bo", "Cy", "Little Di"]) {
    const phone = await device(PHONE);
    await phone.addInitScript(() => {
      navigator.vibrate = () => Boolean(Object.assign(window, { hasBuzzed: true }));
    });
    await join(phone, link, name);
    await expect(button(phone, /phones/)).toHaveCount(0);
    phones.push(phone);
  }
  const [ada, bo, , di] = phones;
  await expect(button(bo, "Start the race")).toHaveCount(0);
  await seatOf(ada, "Little Di").getByRole("button").first().click();
  await ada.getByRole("checkbox", { name: "Quiet hints" }).check();
  await button(ada, "Extra Heat: one more").click();
  await ada.getByRole("checkbox", { name: "Always Set B" }).check();
  for (const page of [tv, bo])
    await expect(page.getByText("Help: quiet hints, +1 Heat, always Set B")).toBeVisible();
  await button(ada, "Change the race").click();
  await setLaps(ada, 1);
  await button(ada, "Save").click();
  expect(await unreadable(tv)).toEqual([]);
  await expectUsable(tv);
  await shot(tv, "tv-lobby");

  await button(ada, "Start the race").click();
  await nextDecision(di);
  await expect(tv.getByRole("list", { name: "Still planning" }).getByRole("listitem")).toHaveCount(4);
  await expect(di.getByRole("application")).toBeHidden();
  await expect(handCards(di)).toHaveCount(7);
  await expect(mainButton(di)).toBeInViewport({ ratio: 1 });
  await expectUsable(di);
  await shot(di, "controller");
  await shot(tv, "tv-planning");
  await button(di, "Board").click();
  await expect(di.getByRole("application")).toBeVisible();
  await button(di, "Board").click();

  let hasShownCards = false;
  const watch =
    (name: string) =>
    async ({ step }) => {
      if (step !== "react" || name !== "Bo") return false;
      await expect(tv.getByRole("heading", { name: "Over to Bo" })).toBeVisible();
      await expect(tv.locator(".tv-stage .card").first()).toBeVisible();
      expect(await unreadable(tv)).toEqual([]);
      await shot(tv, "tv-turn");
      await shot(bo, "controller-turn");
      hasShownCards = true;
      return false;
    };
  await Promise.all(phones.map((phone) => play(phone, watch(phone === bo ? "Bo" : ""))));
  await expect(finish(tv)).toBeVisible();
  expect(await unreadable(tv)).toEqual([]);
  await shot(tv, "tv-finish");
  expect([hasShownCards, await bo.evaluate(() => "hasBuzzed" in window)]).toEqual([true, true]);
  expect(frames.filter((frame) => /"secret"|"mine":\{/.test(frame))).toEqual([]);

  await button(ada, "Change the race").click();
  await ada.getByRole("radio", { name: /^Italy/ }).check();
  await ada.getByRole("dialog").getByRole("button", { name: "Start the race" }).click();
  await expect(tv.getByRole("application", { name: /Italy/ })).toBeVisible();

  await tv.getByRole("link", { name: "The table’s settings" }).click();
  await button(tv, "Table").click();
  await button(tv, "Close to phones").click();
  await expect(bo.getByRole("status").filter({ hasText: /reconnect/i })).toBeVisible();
  await expect(button(tv, "Let phones join")).toBeVisible();
  for (const phone of phones) await phone.close();
  forgive(complaints, /ERR_CONNECTION|WebSocket connection/);
});

test("a browser that is not the operator's is told whom to ask", async ({ page }) => {
  await page.goto("/");
  await button(page, /^Play on the TV/).click();
  await expect(page.getByText("Whoever started heatkart can let phones join")).toBeVisible();
  await expect(button(page, "Let phones join")).toHaveCount(0);
});
