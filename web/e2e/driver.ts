import type { Page } from "@playwright/test";
import { REPEAT_MS } from "../src/ui/presses";
import { expect } from "./fixtures";

export const finish = (page: Page) => page.getByRole("heading", { name: /\bwins?\b.*!/ });
export const mainButton = (page: Page) => page.locator(".choices .primary");
export const handCards = (page: Page) => page.getByRole("group", { name: "Hand" }).getByRole("button");
const freeCards = (page: Page) => page.locator('.hand [aria-pressed="false"][aria-disabled="false"]');

export interface Decision {
  id: string;
  step: string;
}

/** Waits for a decision other than `after`; null once the race is over. */
export async function nextDecision(page: Page, after?: Decision | null): Promise<Decision | null> {
  const found = await page.waitForFunction((last) => {
    if (document.querySelector(".ceremony")) return "over";
    const { decision, step } =
      document.querySelector<HTMLElement>('[data-decision]:not([aria-busy="true"])')?.dataset ?? {};
    return decision && step && decision !== last && { id: decision, step };
  }, after?.id);
  const decision = await found.jsonValue();
  return typeof decision === "object" ? decision : null;
}

/** How a person works the controls. */
export interface Hands {
  /** Picks or puts back the card at this place in the hand. */
  card(place: number): Promise<void>;
  main(): Promise<void>;
}

export const mouse = (page: Page): Hands => ({
  card: (place) => handCards(page).nth(place).click(),
  main: () => mainButton(page).click(),
});

export const keyboard = (page: Page): Hands => ({
  card: (place) => page.keyboard.press(`${place + 1}`),
  main: async () => {
    await expect(mainButton(page)).toBeFocused();
    // Any sooner, it would be a repeat of the last Enter.
    await page.waitForTimeout(REPEAT_MS);
    await page.keyboard.press("Enter");
  },
});

/** Picks two cards, or as many as the gear needs: the highest, unless the button warns of a spin-out. */
export async function pickCards(page: Page, hands = mouse(page)) {
  const free = () =>
    freeCards(page).evaluateAll((cards) =>
      cards
        .map((card) => [...(card.parentElement?.children ?? [])].indexOf(card))
        .filter((place) => place < 9),
    );
  const picked: number[] = [];
  const fill = async (end: 0 | -1, least: number) => {
    while (picked.length < least || (await mainButton(page).getAttribute("aria-disabled")) === "true") {
      const place = (await free()).at(end);
      if (place === undefined) return;
      picked.push(place);
      await hands.card(place);
    }
  };
  await fill(-1, 2);
  if (!/spin|cluttered/.test(await mainButton(page).innerText())) return;
  for (const place of picked.splice(0)) await hands.card(place);
  await fill(0, 0);
}

/** Takes one decision by clicking: uses any item, takes any free tow, and otherwise goes on. */
export async function decide(page: Page, { step }: Decision) {
  if (step === "pick" || step === "give-up" || step === "swap" || step === "consult")
    return page.locator(".market button").first().click();
  if (step === "plan") await pickCards(page);
  const others = page.locator(".choices .choice:not(.primary)");
  const wanted =
    step === "item"
      ? others
      : others.filter({ hasText: /^(Slipstream|Spin Boost|Shortcut at|Adrenaline).*free/ });
  await ((await wanted.count()) > 0 ? wanted.first() : mainButton(page)).click();
}

/** Plays until the race is over or `stop` says so, and gives the decision that is then due. */
export async function play(
  page: Page,
  stop?: (decision: Decision) => boolean | Promise<boolean>,
  take = decide,
) {
  let decision = await nextDecision(page);
  while (decision && !(await stop?.(decision))) {
    await take(page, decision);
    decision = await nextDecision(page, decision);
  }
  return decision;
}

export async function setLaps(page: Page, laps: number) {
  await page.getByRole("spinbutton", { name: "Laps" }).fill(`${laps}`);
  await page.keyboard.press("Tab");
}

export const start = (page: Page) => page.getByRole("button", { name: /^Start the/ }).click();

/** Opens the set-up form on a Super Kart race of one lap. */
export async function shortRace(page: Page) {
  await page.goto("/new?preset=super-kart");
  await setLaps(page, 1);
}

/** Starts a short race that opens with the draft. */
export async function startDraft(page: Page) {
  await shortRace(page);
  await page.getByRole("checkbox", { name: "Upgrades" }).check();
  await start(page);
}

/** Opens a race on Baby Park that the API has set up. */
export async function babyPark(page: Page, options: object, variant?: object, bots = 0) {
  await page.goto("/");
  const setup = { programme: { type: "race", track: "baby-park" }, options, variant };
  const seats = [{ type: "person", name: "You" }, ...Array(bots).fill({ type: "bot", level: "rookie" })];
  const created = await page.request.post("/api/tables", { data: { setup, seats }, failOnStatusCode: true });
  await page.goto(`/t/${(await created.json()).id}`);
}
