// Which effect suits an item or a moment. An item is judged by its keys, so a variant's own get one too.

import type { Entry } from "../generated/Entry";
import type { Event } from "../generated/Event";
import type { Item } from "../generated/Item";
import type { ItemInfo } from "../generated/ItemInfo";
import type { PublicView } from "../generated/PublicView";

export type Flair = "flash" | "shockwave" | "phantom" | "sparkle" | "coins" | "rush" | "chill" | "plain";

/** The harm, in speed, Heat and Stress together, from which a hit is a heavy one. */
const HEAVY = 4;

/** Using an item looks and sounds like the most striking thing that it does. */
export function flairOf({ powers, aim, within, shield, collect, bonus, cooldown, limit }: ItemInfo): Flair {
  if (powers.includes("storm") || powers.includes("disarm")) return "flash";
  if (powers.includes("parry") || (aim === "all" && within !== null)) return "shockwave";
  if (powers.includes("steal")) return "phantom";
  if (shield === "star") return "sparkle";
  if (collect) return "coins";
  if (bonus > 0 || limit > 0 || powers.includes("bullet")) return "rush";
  return cooldown > 0 ? "chill" : "plain";
}

export const isHeavy = ({ hit, hit_heat, hit_stress }: ItemInfo): boolean =>
  hit + hit_heat + hit_stress >= HEAVY;

/** What hunts the leader or hits hard sounds the alarm as it is thrown, unless it has had a flash. */
export const isAlarming = (item: ItemInfo): boolean =>
  (item.aim === "leader" || isHeavy(item)) && flairOf(item) !== "flash";

/** How many Spin Boosts the turn at the end of `events` has had. */
export function chainOf(events: readonly Event[]): number {
  const turn = events.slice(events.findLastIndex(({ type }) => type === "turn-started") + 1);
  return turn.filter((event) => event.type === "moved" && event.why === "spin-boost").length;
}

/** The item that `seat` has just drawn, if the screen may show it: that is, if it is this seat's alone. */
export function prizeOf(seat: number, viewers: readonly number[], next: Entry | undefined): Item | undefined {
  const alone = viewers.length === 1 && viewers[0] === seat;
  return alone && next?.type === "secret" && next.seat === seat && next.secret.type === "got-item"
    ? next.secret.item
    : undefined;
}

/** The seat that won in the round before this one. The first over the line need not be it, so the round has to end. */
export function winnerBefore(round: number, { cars }: PublicView): number | undefined {
  const seat = cars.findIndex(
    ({ place, status }) => place === 1 && status.type === "finished" && status.round === round - 1,
  );
  return seat < 0 ? undefined : seat;
}
