import { stored } from "../browser/stored";
import type { Character } from "../generated/Character";
import type { NewSeat } from "../generated/NewSeat";
import type { NewTable } from "../generated/NewTable";
import { isBlank, YOU } from "../race/drivers";
import { BOT } from "./presets";

/** What this device's person was last called online, and the face that they chose there. */
export const myName = stored<{ name: string; character?: Character }>("name", { name: "" });

/** The name, or nothing if friends could not tell by it who is meant. */
export function onlineName(name: string): string {
  return isBlank(name) || name.trim().toLowerCase() === YOU.toLowerCase() ? "" : name;
}

/** The same table with its bots' seats open to friends. */
export function withFriends({ setup, seats }: NewTable): NewTable {
  const offered = (seat: NewSeat): NewSeat => {
    if (seat.type === "person")
      return { ...seat, name: onlineName(seat.name) || onlineName(myName.peek().name) };
    return seat.type === "bot" ? { type: "open" } : seat;
  };
  return { setup, seats: seats.map(offered), online: true };
}

export function atOneScreen({ setup: { clock: _, ...setup }, seats }: NewTable): NewTable {
  const filled = (seat: NewSeat): NewSeat => {
    if (seat.type === "person") return { ...seat, name: seat.name || YOU };
    return seat.type === "open" ? BOT : seat;
  };
  return { setup, seats: seats.map(filled) };
}
