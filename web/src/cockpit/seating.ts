import type { Signal } from "@preact/signals";
import type { Mark } from "../board";
import type { Action } from "../generated/Action";
import type { CarView } from "../generated/CarView";
import type { Cockpit } from "../generated/Cockpit";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";

/** What the choice in hand would do, for the board and the gauges to show. */
export interface Preview {
  marks: Mark[];
  cost: number;
  gear?: number;
}

export const NO_PREVIEW: Preview = { marks: [], cost: 0 };

/** One person's place at the wheel: what they see, and their controls. */
export interface Seating {
  race: RaceInfo;
  view: PublicView;
  car: CarView;
  cockpit: Cockpit;
  preview: Signal<Preview>;
  act(actions: Action[]): void;
  undo(): void;
}
