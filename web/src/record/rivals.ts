import { CAST } from "../art/cast";
import type { Character } from "../generated/Character";
import type { Level } from "../generated/Level";
import type { NewTable } from "../generated/NewTable";
import { characterOf } from "../race/casting";
import { CUP, tableFor } from "../setup/presets";
import type { Person } from "../setup/useStart";
import { RIVAL_NAMES } from "./rivalNames";

/** Who races in each class. Those at the end stand by, for when the person has a rival's face or name. */
const FIELDS = {
  rookie: ["hen", "axolotl", "panda", "cactus", "walrus", "ram", "yeti"],
  club: ["ram", "walrus", "yeti", "alien", "panda", "cactus", "hen"],
  ace: ["owl", "shark", "alien", "yeti", "robot", "ram", "walrus"],
  champion: ["robot", "shark", "owl", "tiger", "ram", "alien", "yeti"],
} satisfies Partial<Record<Level, Character[]>>;

type CupClass = keyof typeof FIELDS;

export const CLASSES = Object.keys(FIELDS) as CupClass[];

interface Rival {
  name: string;
  character: Character;
  /** Its own, unless the person has that. */
  colour?: number;
}

const faceOf = (person: Person): Character => characterOf([{ ...person, colour: person.colour ?? 0 }], 0);

export function rivalsOf(level: CupClass, person: Person): Rival[] {
  const isOther = (character: Character): boolean =>
    character !== faceOf(person) && RIVAL_NAMES[character].toLowerCase() !== person.name.trim().toLowerCase();
  return FIELDS[level]
    .filter(isOther)
    .slice(0, CUP.rivals)
    .map((character) => {
      const colour = CAST.indexOf(character);
      return {
        name: RIVAL_NAMES[character],
        character,
        colour: colour === person.colour ? undefined : colour,
      };
    });
}

export function cupTable(level: CupClass, person: Person): NewTable {
  const bots = rivalsOf(level, person).map((rival) => ({ type: "bot" as const, level, ...rival }));
  // Help is for a child's race, and would cost the trophy.
  return { ...tableFor(CUP), seats: [{ ...person, help: undefined }, ...bots] };
}
