// How many clicks a round takes a driver who makes the coach's choices. docs/performance.md has the method.

import { type APIRequestContext, test } from "@playwright/test";
import { Server } from "../e2e/server";
import { NO_INTENT, outcomesIf, same } from "../src/cockpit/intent";
import { landingsOf } from "../src/cockpit/landings";
import { familiesOf, favourite, mainOffer, offersOf, stagesOf } from "../src/cockpit/menu";
import type { Action } from "../src/generated/Action";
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

interface Decision extends Advice {
  prompt: Prompt;
  car: CarView;
}

const sum = (numbers: number[]) => numbers.reduce((a, b) => a + b, 0);
const cardsOf = ({ offer: { action } }: Decision) => (action.type === "plan" ? action.cards : []);

/** Taps a space until it shows the cards and then adds any Stress, if that is quicker than picking them all. */
function picksWithBoard(plan: Decision) {
  const { prompt, car } = plan;
  const plans = prompt.offers.flatMap((offer) =>
    offer.action.type === "plan" ? { cards: offer.action.cards, outcomes: outcomesIf(offer, NO_INTENT) } : [],
  );
  const cards = cardsOf(plan);
  const sure = cards.filter((card) => card !== "S");
  const taps = [...landingsOf(plans, car.gear - Number(car.ink !== null)).values()].flatMap((ways) =>
    ways.flatMap((way, tap) => (same(way.cards, sure) ? tap + 1 + cards.length - sure.length : [])),
  );
  return Math.min(cards.length, ...taps);
}

/** Nothing for a choice that a sequel has taken the place of. */
function withButtons({ prompt, offer }: Decision) {
  const offers = offersOf(stagesOf(prompt), true);
  const wanted = offers.find(({ path }) => same(path, offer.path));
  const family = familiesOf(offers).find((one) => wanted && one.offers.includes(wanted));
  if (!wanted || !family) return 0;
  const start = family.offers.find((one) => one === mainOffer(offers, NO_INTENT)) ?? favourite(family);
  return 1 + Math.abs(family.offers.indexOf(wanted) - family.offers.indexOf(start ?? wanted));
}

/** One tap as soon as the rest of the turn is one of a prompt's endings. */
function withBoard(turn: Decision[]): number {
  const [first, ...rest] = turn;
  if (!first) return 0;
  const deeds = (path: Action[]) =>
    path.filter(({ type }) => type !== "pass" && type !== "cool").map((it) => (it.type === "spin-boost" ? it.type : it));
  const moves = turn.filter(({ prompt }) => prompt.step !== "drop" && prompt.step !== "discard");
  const ending = first.prompt.endings?.find(
    ({ path, outcomes }) =>
      outcomes[0]?.at === moves.at(-1)?.offer.outcomes[0]?.at &&
      same(deeds(path), deeds(moves.flatMap(({ offer }) => offer.path))),
  );
  if (ending) return 1 + (ending.discards ? 0 : turn.length - moves.length);
  return Math.min(1, withButtons(first)) + withBoard(rest);
}

async function race(api: APIRequestContext) {
  const post = async (path: string, data: object) => (await api.post(path, { data, failOnStatusCode: true })).json();
  const table = `/api/tables/${(await post("/api/tables", TABLE)).id}`;
  const rounds: { plan: Decision; turn: Decision[] }[] = [];
  for (;;) {
    const { view, cockpits } = await (await api.get(table)).json();
    const [{ seat, decision, prompt }] = cockpits;
    const car = view.cars[seat];
    if (car.status.type !== "racing") return rounds;
    if (!prompt) continue;
    const [best] = (await post(`${table}/commands`, { type: "hint", seat, decision })).hint;
    if (prompt.step === "plan") rounds.push({ plan: { ...best, prompt, car }, turn: [] });
    else rounds.at(-1)?.turn.push({ ...best, prompt, car });
    await post(`${table}/commands`, { type: "act", seat, decision, actions: best.actions });
  }
}

test("clicks in a round on Baby Park", async ({ playwright }) => {
  test.setTimeout(0);
  const server = await Server.create();
  const api = await playwright.request.newContext({ baseURL: server.url });
  const rounds: Awaited<ReturnType<typeof race>> = [];
  try {
    await api.get("/");
    for (let count = 0; count < RACES; count++) rounds.push(...(await race(api)));
  } finally {
    await server.remove();
  }
  if (process.env.DUMP) (await import("node:fs")).writeFileSync(process.env.DUMP, JSON.stringify(rounds));
  const mean = (clicks: (round: (typeof rounds)[number]) => number) => sum(rounds.map(clicks)) / rounds.length;
  const discards = mean(({ turn }) => turn.flatMap(({ actions }) => actions).filter((it) => it.type === "discard").length);
  const row = (picks: number, turn: number) =>
    Object.fromEntries(
      Object.entries({ picks, drive: 1, turn, discards, all: picks + 1 + turn + discards }).map(([part, clicks]) => [
        part,
        Number(clicks.toFixed(2)),
      ]),
    );
  const picks = mean(({ plan }) => cardsOf(plan).length);
  console.log(`${rounds.length} rounds`);
  console.table({
    "a click at every stop": row(picks, mean(({ turn }) => turn.length)),
    "cards and buttons": row(picks, mean(({ turn }) => sum(turn.map(withButtons)))),
    "the board too": row(mean(({ plan }) => picksWithBoard(plan)), mean(({ turn }) => withBoard(turn))),
  });
});
