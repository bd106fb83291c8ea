import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Character } from "../generated/Character";
import { HEADS } from "./cast";
import { EXPRESSIONS, type Mood } from "./expressions";
import { Inked } from "./Icon";

interface FaceProps {
  character: Character;
  mood?: Mood;
}

/** A driver's head, drawn round 0,0 in a box of 64. */
export function FaceArt({ character, mood = "calm" }: FaceProps): JSX.Element {
  // The standings are drawn again at every event, and a face seldom changes.
  return useMemo(() => {
    const head = HEADS[character];
    const { eyes, mouth } = EXPRESSIONS[mood];
    return (
      <Inked>
        {head.back()}
        <g transform={`translate(0 ${head.mouth})`}>{mouth()}</g>
        {head.front?.()}
        {eyes()}
      </Inked>
    );
  }, [character, mood]);
}

/** A new mood makes it jump or shake. What moves is the span, so the drawing is not repainted. */
export function Face({ character, mood = "calm" }: FaceProps): JSX.Element {
  return (
    <span class="face" data-character={character} data-mood={mood}>
      <svg viewBox="-32 -32 64 64" aria-hidden="true">
        <FaceArt character={character} mood={mood} />
      </svg>
    </span>
  );
}
