import { handCards, nextDecision } from "./driver";
import { expect, expectUsable } from "./fixtures";
import { atTable, button, handOver, openLobby, PHONE, startWith, takeSeat, test } from "./online";

test("those who come during a race, or after it, drive in the rematch", async ({ page, device }) => {
  const [during, after, unwanted] = [await device(PHONE), await device(), await device()];
  const invite = await openLobby(page, "Ada");
  await startWith(page);
  const joinLate = async (guest: typeof page, name: string) => {
    await guest.goto(invite);
    await button(guest, "Join next race").click();
    await takeSeat(guest, name);
    await expect(guest.getByText(`You are in the next race, as ${name}.`)).toBeVisible();
  };
  await joinLate(during, "Bo");
  await expectUsable(during);
  await joinLate(unwanted, "Cy");
  await atTable(page, () => button(page, "Take Cy off the list").click());
  await expect(button(unwanted, "Join next race")).toBeVisible();

  // The race ends while Di is typing.
  await after.goto(invite);
  await button(after, "Join next race").click();
  await after.getByRole("textbox", { name: "Name" }).fill("Di");
  await handOver(page);
  await expect(after.locator(".ceremony")).toBeVisible();
  await button(after, "Take a seat").click();
  await button(after, "Drop out").click();
  await joinLate(after, "Di");
  await expectUsable(after);
  await expect(page.getByText("Bo and Di join the rematch.")).toBeVisible();
  await button(page, "Race again").click();
  for (const guest of [during, after]) {
    await expect(handCards(guest)).toHaveCount(7);
    await nextDecision(guest);
  }
  await expect(handCards(unwanted)).toHaveCount(0);

  // There is nothing of theirs to review in a race that they missed.
  await after.goto(`${invite}/replay/0`);
  await expect(button(after, "Next round")).toBeVisible();
  await expect(after.getByRole("link", { name: "Review" })).toHaveCount(0);
});
