import { CAST } from "../art/cast";
import type { Character } from "../generated/Character";

interface Seat {
  type: string;
  colour: number;
  character?: Character;
}

/** The face of a seat: its own choice, or else the one that goes with its colour, or the next that nobody has. */
export function characterOf(seats: readonly Seat[], seat: number): Character {
  const taken = new Set(seats.map(({ character }) => character));
  const cast = seats.map(({ type, colour, character }) => {
    if (character || type === "open") return character;
    const spare = [...CAST.slice(colour), ...CAST].find((other) => !taken.has(other));
    taken.add(spare);
    return spare;
  });
  return cast[seat] ?? "tiger";
}
