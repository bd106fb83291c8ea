import { finish } from "./driver";
import { DEVICES, expect, expectUsable } from "./fixtures";
import { atTable, button, handOver, join, openLobby, say, seatOf, startWith, takeSeat, test } from "./online";

const LONG_NAME = "Wolfeschlegelsteinhausenbergerdorff-Smit";

for (const [name, use] of Object.entries(DEVICES)) {
  test.describe(`on ${name}`, () => {
    test.use(use);

    test("the lobby, the table, chat and the replay pass axe and fit", async ({ page, device }) => {
      const guest = await device(use);
      await guest.goto(
        await openLobby(page, "Ada", () => page.getByLabel("Turn clock").selectOption("1 hour")),
      );
      await expect(button(guest, "Take a seat")).toBeVisible();
      await expectUsable(guest);
      await takeSeat(guest, LONG_NAME);
      await seatOf(page, LONG_NAME).getByRole("button").click();
      await button(page, "Remove").click();
      await say(guest, "Good luck, and mind the bananas!");
      await expectUsable(page);

      await startWith(page, guest);
      await handOver(guest);
      await expect(button(guest, "Take the wheel")).toBeVisible();
      await expectUsable(guest);
      await atTable(page, async () => {
        await button(page, "Move to another device").click();
        await expectUsable(page);
      });

      await handOver(page);
      await expect(finish(guest)).toBeVisible();
      await button(guest, "Chat").click();
      await expectUsable(guest);
      await page.getByRole("link", { name: "Replay" }).click();
      await button(page, "Next round").click();
      await expectUsable(page);
      await page.goto("/replay");
      await expect(page.getByLabel("Choose a race file")).toBeAttached();
      await expectUsable(page);
    });

    test("a bot can be called for an absent driver, but not at once", async ({ page, device }) => {
      const [bo, cy, spectator] = [await device(use), await device(use), await device(use)];
      const invite = await openLobby(page, "Ada");
      await join(bo, invite, "Bo");
      await join(cy, invite, "Cy");
      await startWith(page, bo, cy);
      await spectator.goto(invite);
      // On a phone, a tip lies over the notices for as long as one's own decision is due.
      await button(page, "Settings").click();
      await page.getByRole("checkbox", { name: "Tips" }).uncheck();
      await button(page, "Close").click();
      await expect(button(page, /^Let/)).toHaveCount(0);

      await cy.goto("/");
      await expect(page.getByText("Waiting for Cy, who is away.")).toBeVisible();
      await expectUsable(page);
      await expect(button(bo, /^Let/)).toHaveCount(0);
      await button(page, "Let a bot drive").click();
      await expect(page.getByRole("alert")).toContainText(/\d+ seconds/);

      // Without the host, it falls to any driver.
      await page.goto("/");
      await expect(bo.getByText("Waiting for Ada and Cy, who are away.")).toBeVisible();
      await expect(button(spectator, /^Let/)).toHaveCount(0);
      await atTable(bo, async () => {
        await seatOf(bo, "Ada").getByRole("button", { name: "Let a bot drive" }).click();
        await expect(bo.getByRole("alert")).toContainText(/\d+ seconds/);
        await expectUsable(bo);
      });
      await page.goBack();
      await expect(button(bo, /^Let/)).toHaveCount(0);
    });

    test("a driver whose host has left is told when the role can be taken", async ({ page, device }) => {
      const guest = await device(use);
      await join(guest, await openLobby(page, "Ada"), "Bo");
      await startWith(page, guest);
      await atTable(guest, async () => {
        await expect(button(guest, "Take over as host")).toBeHidden();
        await page.goto("/");
        await button(guest, "Take over as host").click();
        await expect(guest.getByRole("alert")).toContainText("you can take over in 72 hours");
        await expectUsable(guest);
      });
    });
  });
}
