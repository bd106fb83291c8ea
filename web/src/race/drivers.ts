import type { RaceInfo } from "../generated/RaceInfo";

/** The name of a person who has given none. Sentences about them are in the second person. */
export const YOU = "You";

/** Whether a name would show as nothing. */
export const isBlank = (name: string): boolean =>
  /^[\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);

export interface Driver {
  name: string;
  colour: number;
  /** What is painted on the car. */
  number: number;
}

export const carNumber = (seat: number): number => seat + 1;

export function driverOf(race: Pick<RaceInfo, "drivers">, seat: number): Driver {
  const { name, colour } = race.drivers[seat] ?? { name: "?", colour: seat };
  return { name, colour, number: carNumber(seat) };
}

/** A driver in the middle of a sentence. */
export function mention(race: RaceInfo, seat: number): string {
  const { name } = driverOf(race, seat);
  return name === YOU ? "you" : name;
}

/** A verb as it follows this name: "You drive", "Ada drives". */
export function conjugate(name: string, verb: string): string {
  if (verb === "be") return name === YOU ? "are" : "is";
  if (name === YOU) return verb;
  if (verb === "have") return "has";
  return /(s|sh|ch|o)$/.test(verb) ? `${verb}es` : `${verb}s`;
}
