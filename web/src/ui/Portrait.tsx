import type { JSX } from "preact";
import type { Mood } from "../art/expressions";
import { Face } from "../art/Face";
import type { Character } from "../generated/Character";
import { Roundel } from "./Roundel";

interface PortraitProps {
  character: Character;
  colour: number;
  number: number;
  mood?: Mood;
}

/** A driver's face, beside the number by which the board shows their car. */
export function Portrait({ character, colour, number, mood }: PortraitProps): JSX.Element {
  return (
    <span class="portrait">
      <Roundel colour={colour} number={number} />
      <Face character={character} mood={mood} />
    </span>
  );
}
