import { nextDecision } from "./driver";
import { expect, forgive } from "./fixtures";
import { button, join, openLobby, PHONE, startWith, test } from "./online";
import { begin, downloaded, expectSound, file, save, shelf, toShelf, type, verdict } from "./workshop";

test("a traced picture is the board for everyone at the table and in print, until it is deleted", async ({
  page,
  device,
  complaints,
}) => {
  await begin(page, /^Baby Park/);
  await page
    .getByLabel("Trace a picture")
    .setInputFiles(file("board.png", await page.screenshot(), "image/png"));
  await page.getByRole("radio", { name: "As the board" }).check();
  await button(page, "Print").click();
  expect((await downloaded(page, "Download the PDF")).text).toContain("/Subtype /Image");
  expect((await downloaded(page, "Download")).text).not.toContain("art");
  await save(page);
  const editor = page.url();

  const guest = await device();
  await join(
    guest,
    await openLobby(page, "Ada", () => page.getByRole("radio", { name: /^My Baby Park/ }).check()),
    "Bo",
  );
  await startWith(page, guest);
  const picture = guest.locator('.board image[href^="/api/pictures/"]');
  const address = new URL(`${await picture.getAttribute("href")}`, guest.url()).href;
  expect((await guest.request.get(address)).headers()["content-type"]).toBe("image/png");

  await page.goto(editor);
  await button(page, "Remove the picture").click();
  await expect(page.getByLabel("Trace a picture")).toBeAttached();
  const latecomer = await device();
  await latecomer.goto(guest.url());
  await expect(latecomer.locator(".board .lettering")).toBeAttached();
  await expect(latecomer.locator('.board image[href^="/api/pictures/"]')).toHaveCount(0);
  forgive(complaints, /404/);
});

test("a corrected Baby Park takes its place in Race now, and its editor remembers the rules", async ({
  page,
}) => {
  await begin(page, /^Baby Park/);
  await type(page, "Space of corner 1", 8);
  await expectSound(page);
  await page.getByRole("combobox", { name: "Rules" }).selectOption("Bombs");
  await page.getByRole("checkbox", { name: "Use in Race now" }).check();
  await save(page);
  await page.reload();
  await expect(page.getByRole("combobox", { name: "Rules" }).locator(":checked")).toHaveText("Bombs");
  await type(page, "Spaces", 30);
  await toShelf(page);
  await expect(shelf(page)).toContainText("30 spaces");

  await page.goto("/");
  await button(page, /^Race now Super Kart on My Baby Park/).click();
  await nextDecision(page);
  await expect(page.getByRole("application", { name: /My Baby Park/ })).toBeVisible();
});

test("on a phone a fault is in sight of the field that caused it", async ({ device, server }) => {
  const page = await device({ ...PHONE, baseURL: server.url });
  await begin(page, /^Baby Park/);
  await type(page, "Exit of shortcut 2", 90);
  await expect(verdict(page).getByRole("button")).toBeInViewport({ ratio: 1 });
  await page.evaluate(() => scrollTo(0, 0));
  await expect(verdict(page).getByRole("button")).toBeInViewport({ ratio: 1 });
});
