// How many clicks a round takes a driver who makes the coach's choices. docs/performance.md has the method.

import { type APIRequestContext, test } from "@playwright/test";
import { Server } from "../e2e/server";
import { NO_INTENT, outcomesIf, same } from "../src/cockpit/intent";
import { landingsOf } from "../src/cockpit/landings";
import { familiesOf, favourite, mainOffer, offersOf, stagesOf } from "../src/cockpit/menu";
import type { Advice } from "../src/generated/Advice";
import type { CarView } from "../src/generated/CarView";
import type { Prompt } from "../src/generated/Prompt";

const RACES = 40;
const TABLE = {
  setup: {
    programme: { type: "race", track: "baby-park" },
    options: { items: true, spin_boost: true, shortcuts: true },
  },
  seats: [{ type: "person", name: "You" }, ...Array(5).fill({ type: "bot", level: "club" })],
};

/** With a button for every offer and a click at every stop; with the cockpit alone; and with the board too. */
type Clicks = [stopByStop: number, cockpit: number, board: number];

function toPlan(prompt: Prompt, car: CarView, { offer: { action } }: Advice): Clicks {
  if (action.type !== "plan") return [1, 1, 1];
  const plans = prompt.offers.flatMap((offer) =>
    offer.action.type === "plan" ? { cards: offer.action.cards, outcomes: outcomesIf(offer, NO_INTENT) } : [],
  );
  const landings = [...landingsOf(plans, car.gear - Number(car.ink !== null)).values()];
  const taps = landings.map((ways) => ways.findIndex(({ cards }) => same(cards, action.cards)) + 1);
  const picks = action.cards.length;
  return [picks + 1, picks + 1, Math.min(picks, ...taps.filter((count) => count > 0)) + 1];
}

function toDrive(prompt: Prompt, { offer, actions }: Advice): Clicks {
  const clicks = 1 + actions.filter(({ type }) => type === "discard").length;
  const offers = offersOf(stagesOf(prompt), true);
  const wanted = offers.find(({ path }) => same(path, offer.path));
  const family = familiesOf(offers).find((one) => wanted && one.offers.includes(wanted));
  if (!wanted || !family) return [clicks, 0, 0];
  const start = family.offers.find((one) => one === mainOffer(offers, NO_INTENT)) ?? favourite(family) ?? wanted;
  const steps = Math.abs(family.offers.indexOf(wanted) - family.offers.indexOf(start));
  return [clicks, clicks + steps, clicks];
}

async function* race(api: APIRequestContext): AsyncGenerator<[step: string, Clicks]> {
  const post = async (path: string, data: object) => (await api.post(path, { data, failOnStatusCode: true })).json();
  const table = `/api/tables/${(await post("/api/tables", TABLE)).id}`;
  for (;;) {
    const { view, cockpits } = await (await api.get(table)).json();
    const [{ seat, decision, prompt }] = cockpits;
    if (view.cars[seat].status.type !== "racing") return;
    if (!prompt) continue;
    const [best] = (await post(`${table}/commands`, { type: "hint", seat, decision })).hint;
    yield [prompt.step, prompt.step === "plan" ? toPlan(prompt, view.cars[seat], best) : toDrive(prompt, best)];
    await post(`${table}/commands`, { type: "act", seat, decision, actions: best.actions });
  }
}

test("clicks in a round on Baby Park", async ({ playwright }) => {
  test.setTimeout(0);
  const server = await Server.create();
  const api = await playwright.request.newContext({ baseURL: server.url });
  const totals = new Map<string, number[]>();
  let rounds = 0;
  try {
    await api.get("/");
    for (let count = 0; count < RACES; count++) {
      for await (const [step, clicks] of race(api)) {
        rounds += Number(step === "plan");
        for (const row of [step, "all"])
          totals.set(row, clicks.map((more, column) => more + (totals.get(row)?.[column] ?? 0)));
      }
    }
  } finally {
    await server.remove();
  }
  const perRound = (sums: number[]) => sums.map((sum) => (sum / rounds).toFixed(2)).join("  ");
  console.log(`${rounds} rounds: stop by stop, with the cockpit, with the board too`);
  for (const [step, sums] of totals) console.log(step.padEnd(12), perRound(sums));
});
