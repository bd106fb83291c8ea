import type { Character } from "../generated/Character";
import type { RaceInfo } from "../generated/RaceInfo";
import type { Values } from "../messages";
import { t } from "../messages";
import { characterOf } from "./casting";

/** What is stored as the name of a person who has given none. */
export const YOU = "You";

/** Whether a name would show as nothing. */
export const isBlank = (name: string): boolean =>
  /^[\s\p{Cc}\p{Cf}\p{M}\p{Default_Ignorable_Code_Point}\u2800]*$/u.test(name);

export type Driver = {
  name: string;
  /** Whether sentences about them are in the second person. */
  you: boolean;
  colour: number;
  character: Character;
  /** What is painted on the car. */
  number: number;
};

export const carNumber = (seat: number): number => seat + 1;

export function driverOf(race: Pick<RaceInfo, "drivers">, seat: number): Driver {
  const { name, colour } = race.drivers[seat] ?? { name: "?", colour: seat };
  return {
    name: shownName(name),
    you: name === YOU,
    colour,
    character: characterOf(race.drivers, seat),
    number: carNumber(seat),
  };
}

/** The values of a sentence about something that is done to this driver. */
export function otherDriver(race: RaceInfo, seat: number): Values {
  const { name, you } = driverOf(race, seat);
  return { other: name, otherIsYou: you };
}

/** A driver's name with the number by which the board shows their car. */
export function rivalName(race: RaceInfo, seat: number): string {
  return t("driver-rival", { ...otherDriver(race, seat), number: carNumber(seat) });
}

/** The names that stand in for none are stored in English. */
export function shownName(name: string): string {
  const number = /^Legend (\d+)$/.exec(name)?.[1];
  if (number) return t("driver-legend-name", { number });
  return name === YOU ? t("driver-you") : name;
}
