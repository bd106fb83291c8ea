import { expect, test } from "vitest";
import type { Outcome } from "../generated/Outcome";
import { landingsOf } from "./landings";

const plan = (cards: string, ...outcomes: Partial<Outcome>[]) => ({
  cards: cards.split(" "),
  outcomes: outcomes.map((one) => ({ heat: 0, ...one }) as Outcome),
});

test("a space lists the plans that are sure to stop on it: the cheapest first, then the least shift", () => {
  const plans = [
    plan("1 1 1 1", { at: 4, heat: 1 }),
    plan("4", { at: 4 }),
    plan("1 3", { at: 4 }),
    plan("3 stress", { at: 4 }, { at: 5 }),
    plan("1 heat", { at: 0, cluttered: true }),
  ];
  expect([...landingsOf(plans, 2)]).toEqual([[4, [plans[2], plans[1], plans[0]]]]);
});
