import type { Signal } from "@preact/signals";
import type { Landing, Mark, Target } from "../board";
import type { Action } from "../generated/Action";
import type { Advice } from "../generated/Advice";
import type { Card } from "../generated/Card";
import type { CarView } from "../generated/CarView";
import type { Cockpit } from "../generated/Cockpit";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import type { Intent } from "./intent";

/** What the choice in hand would do, for the board and the gauges to show. */
export interface Preview {
  marks: Mark[];
  landings?: Landing[];
  targets?: Target[];
  cost: number;
  gear?: number;
}

export const NO_PREVIEW: Preview = { marks: [], cost: 0 };

/** All that it takes to put a driver's choices into words. */
export interface Situation {
  race: RaceInfo;
  car: CarView;
  cockpit: Pick<Cockpit, "mine">;
}

/** One person's place at the wheel: what they see, and their controls. */
export interface Seating extends Situation {
  view: PublicView;
  cockpit: Cockpit;
  preview: Signal<Preview>;
  /** The coach's choice that is being previewed. */
  hinted?: Advice;
  /** What this round's plan was made with. */
  intent: Intent;
  act(actions: Action[], intent?: Intent): void;
  undo(): void;
}

/** The cards that the actions of one type name. */
export function cardsIn(actions: Action[], type: "plan" | "discard" | "refresh"): Card[] {
  return actions.flatMap((action) => {
    if (action.type !== type) return [];
    return action.type === "plan" ? action.cards : "card" in action ? action.card : [];
  });
}
