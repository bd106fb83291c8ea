import { expect, test } from "vitest";
import { stagesOf } from "../api/stages";
import type { Action } from "../generated/Action";
import type { Offer } from "../generated/Offer";
import type { Outcome } from "../generated/Outcome";
import type { Prompt } from "../generated/Prompt";
import { NO_INTENT } from "./intent";
import { familiesOf, favourite, mainOffer, offersOf } from "./menu";

const PASS: Action = { type: "pass" };
const SPIN = { spin_out: 4 };

const offer = (action: Action, ...outcomes: Partial<Outcome>[]) =>
  ({ action, path: [action], outcomes: outcomes.map((one) => ({ at: 5, heat: 0, ...one })) }) as Offer;
const star = (bonus: number, outcome: Partial<Outcome> = {}) =>
  offer({ type: "use", item: { type: "star", bonus } }, { at: 5 + bonus, ...outcome });
const drive = (shortcut: boolean, ...outcomes: Partial<Outcome>[]) =>
  offer({ type: "drive", speed: 5, shortcut }, ...outcomes);

test("a sequel's offers take the place of the one that leads to it", () => {
  const boost = { ...offer({ type: "boost" }), path: [PASS, { type: "boost" }] };
  const end = { ...offer(PASS), path: [PASS, PASS] };
  const prompt = { offers: [star(1), offer(PASS)], sequel: { offers: [boost, end] } } as Prompt;
  expect(offersOf(stagesOf(prompt), true)).toEqual([star(1), boost, end]);
});

test("a bonus is one stepper, which starts on the most that costs the least", () => {
  const offers = [star(0), star(1), star(2, { heat: 1 }), offer(PASS, {})];
  const [bonus, ...others] = familiesOf(offers);
  expect([bonus?.offers.length, others.length]).toEqual([3, 1]);
  expect(bonus && favourite(bonus)).toBe(offers[1]);
});

test("what the plan was made with is the main offer, whomever it now reaches", () => {
  const horn = offer({ type: "use", item: { type: "horn", target: 3 } }, {});
  const offers = [horn, drive(true, {}), offer(PASS, {})];
  expect(mainOffer(offers, NO_INTENT)).toBe(offers[2]);
  expect(mainOffer(offers, { ...NO_INTENT, item: { type: "horn", target: null } })).toBe(horn);
  expect(mainOffer(offers, { ...NO_INTENT, shortcut: true })).toBe(offers[1]);
});

test("a sure spin-out is the main offer only if nothing avoids it", () => {
  const [road, shortcut, gamble] = [
    drive(false, SPIN),
    drive(true, { heat: 1 }),
    offer({ type: "boost" }, SPIN, {}),
  ];
  expect(mainOffer([road, gamble, star(0), shortcut], NO_INTENT)).toBe(shortcut);
  expect(mainOffer([road, gamble], NO_INTENT)).toBe(gamble);
  expect(mainOffer([road, drive(true, SPIN)], NO_INTENT)).toBe(road);

  const plain = offer(PASS, {});
  expect(mainOffer([star(2, SPIN), plain], { ...NO_INTENT, item: { type: "star", bonus: 2 } })).toBe(plain);
});
