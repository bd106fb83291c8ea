// How many clicks a round takes a driver who makes the coach's choices. docs/contributors/performance.md has the method.

import { type APIRequestContext, test } from "@playwright/test";
import { Server } from "../e2e/server";
import { stagesOf } from "../src/api/stages";
import { isSame } from "../src/browser/same";
import { NO_INTENT, outcomesIf } from "../src/cockpit/intent";
import { landingsOf } from "../src/cockpit/landings";
import { familiesOf, favourite, mainOffer, offersOf } from "../src/cockpit/menu";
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
  hand: string[];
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
    ways.flatMap((way, tap) => (isSame(way.cards, sure) ? tap + 1 + cards.length - sure.length : [])),
  );
  return Math.min(cards.length, ...taps);
}

/** One for each run of neighbours in the hand that is discarded. */
function sweeps({ hand, actions }: Decision) {
  const left = actions.flatMap((action) => (action.type === "discard" ? action.card : []));
  const gone = hand.map((card) => left.includes(card) && left.splice(left.indexOf(card), 1).length > 0);
  return gone.filter((is, place) => is && !gone[place - 1]).length;
}

/** Nothing for a choice that a sequel has taken the place of. */
function withButtons({ prompt, offer }: Decision) {
  const offers = offersOf(stagesOf(prompt), true);
  const wanted = offers.find(({ path }) => isSame(path, offer.path));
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
    path
      .filter(({ type }) => type !== "pass" && type !== "cool")
      .map((it) => (it.type === "spin-boost" ? it.type : it));
  const moves = turn.filter(({ prompt }) => prompt.step !== "drop" && prompt.step !== "discard");
  const ending = first.prompt.endings?.find(
    ({ path, outcomes }) =>
      outcomes[0]?.at === moves.at(-1)?.offer.outcomes[0]?.at &&
      isSame(deeds(path), deeds(moves.flatMap(({ offer }) => offer.path))),
  );
  if (ending) return 1 + (ending.discards ? 0 : turn.length - moves.length);
  return (first.prompt.step === "drop" ? 1 : withButtons(first)) + withBoard(rest);
}

async function race(api: APIRequestContext) {
  const post = async (path: string, data: object) =>
    (await api.post(path, { data, failOnStatusCode: true })).json();
  const table = `/api/tables/${(await post("/api/tables", TABLE)).id}`;
  const rounds: { plan: Decision; turn: Decision[] }[] = [];
  for (;;) {
    const { view, cockpits } = await (await api.get(table)).json();
    const [{ seat, decision, prompt, mine }] = cockpits;
    const car = view.cars[seat];
    if (car.status.type !== "racing") return rounds;
    if (!prompt) continue;
    const [best] = (await post(`${table}/commands`, { type: "hint", seat, decision })).hint;
    if (prompt.step === "plan") rounds.push({ plan: { ...best, prompt, car, hand: mine.hand }, turn: [] });
    else rounds.at(-1)?.turn.push({ ...best, prompt, car, hand: mine.hand });
    await post(`${table}/commands`, { type: "act", seat, decision, actions: best.actions });
  }
}

test("clicks in a round on Baby Park", async ({ playwright }) => {
  const server = await Server.create();
  const api = await playwright.request.newContext({ baseURL: server.url });
  const rounds: Awaited<ReturnType<typeof race>> = [];
  try {
    await api.get("/");
    for (let count = 0; count < RACES; count++) rounds.push(...(await race(api)));
  } finally {
    await server.remove();
  }
  const count = ({ plan, turn }: (typeof rounds)[number]) => {
    const picks = cardsOf(plan).length;
    const discards = turn.flatMap(({ actions }) => actions).filter(({ type }) => type === "discard").length;
    return {
      "a click at every stop": [picks, turn.length, discards],
      "cards and buttons": [picks, sum(turn.map(withButtons)), discards],
      "taps on the board too": [picksWithBoard(plan), withBoard(turn), discards],
      "and sweeps for discards": [picksWithBoard(plan), withBoard(turn), sum(turn.map(sweeps))],
    };
  };
  const counted = rounds.map((round) => Object.entries(count(round)));
  console.log(`${rounds.length} rounds: the picks + the turn + the discards + 1 to drive`);
  for (const [row, [name]] of counted[0].entries()) {
    const means = [0, 1, 2].map((part) => sum(counted.map((round) => round[row][1][part])) / rounds.length);
    console.log(
      name.padEnd(24),
      means.map((mean) => mean.toFixed(2)).join(" + "),
      "+ 1 =",
      (sum(means) + 1).toFixed(2),
    );
  }
});
