import type { Page } from "@playwright/test";
import { mainButton, nextDecision } from "./driver";
import { expect, expectUsable } from "./fixtures";
import { button, join, messages, openLobby, PHONE, retire, say, startWith, test } from "./online";

const field = (page: Page) => page.getByRole("textbox", { name: "Message" });

test("a line that is being typed outlasts the start of a race, and of a rematch", async ({
  page,
  device,
}) => {
  const guest = await device();
  await join(guest, await openLobby(page, "Ada"), "Bo");
  const typeThrough = async (beginning: string, change: string) => {
    await field(guest).pressSequentially(beginning);
    await button(page, change).click();
    await nextDecision(guest);
    await guest.keyboard.type(" 1 2");
    await guest.keyboard.press("Enter");
    await expect(messages(guest)).toContainText(`Bo ${beginning} 1 2`);
    if (await guest.getByRole("dialog").isVisible()) await button(guest, "Close").click();
    await expect(mainButton(guest)).toContainText("Pick your cards");
  };
  await typeThrough("ready in", "Start the race");

  for (const driver of [page, guest]) await retire(driver);
  await expect(guest.getByRole("link", { name: "Replay", exact: true })).toBeVisible();
  await button(guest, "Chat").click();
  await typeThrough("again in", "Race again");
});

for (const height of [900, 640]) {
  test(`an empty field keeps the focus as the race starts, in a window ${height} high`, async ({
    page,
    device,
  }) => {
    const guest = await device({ viewport: { width: 1280, height } });
    await join(guest, await openLobby(page, "Ada"), "Bo");
    await field(guest).click();
    await startWith(page, guest);
    await expect(field(guest)).toBeFocused();
    await guest.keyboard.type("1 2");
    await guest.keyboard.press("Enter");
    await expect(messages(page)).toContainText("Bo 1 2");
    await expect(mainButton(guest)).toContainText("Pick your cards");
  });
}

test("someone who has had their say is not kept from the race by a dialog", async ({ page, device }) => {
  const guest = await device({ viewport: { width: 1280, height: 640 } });
  await join(guest, await openLobby(page, "Ada"), "Bo");
  await say(guest, "Ready");
  await expect(messages(page)).toContainText("Bo Ready");
  await startWith(page, guest);
  await expect(mainButton(guest)).toBeFocused();
});

test("what was said while one was away is flagged, until it has been read", async ({ page, device }) => {
  const guest = await device(PHONE);
  const link = await openLobby(page, "Ada");
  await join(guest, link, "Bo");
  await say(page, "Hello");
  await expect(messages(guest)).toContainText("Hello");
  await startWith(page, guest);
  await guest.goto("/");
  await say(page, "Your go");
  await expect(messages(page)).toContainText("Your go");

  await guest.goto(link);
  await expect(guest.getByRole("img", { name: "1 unread" })).toBeVisible();
  await button(guest, "Chat").click();
  await expect(messages(guest)).toContainText(/Hello.*NewAda Your go/);
  await expectUsable(guest);
  await guest.reload();
  await nextDecision(guest);
  await expect(guest.getByRole("img", { name: /unread/ })).toBeHidden();
});
