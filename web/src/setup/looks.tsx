import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { CAST } from "../art/cast";
import { CAR_COLOURS } from "../art/colours";
import { Face } from "../art/Face";
import type { Character } from "../generated/Character";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";

interface Picker<T> {
  value: T;
  onChange: (value: T) => void;
}

export function CharacterPicker({ value, onChange }: Picker<Character>): JSX.Element {
  const id = useId();
  return (
    <div class="cast" role="radiogroup" aria-label={t("setup-character")}>
      {CAST.map((character) => (
        <label key={character} class="pick">
          {/* A click on the one that shows by default makes it a choice, and changes no radio button. */}
          <input type="radio" name={id} checked={character === value} onClick={() => onChange(character)} />
          <Face character={character} mood={character === value ? "glad" : "calm"} />
          {t(`character-${character}`)}
        </label>
      ))}
    </div>
  );
}

export function ColourPicker({ value, free, onChange }: Picker<number> & { free: number[] }): JSX.Element {
  const id = useId();
  return (
    <div class="swatches" role="radiogroup" aria-label={t("setup-colour")}>
      {CAR_COLOURS.map((paint, index) => (
        <label key={paint.name} class="pick" style={{ background: paint.fill, color: paint.ink }}>
          <input
            type="radio"
            name={id}
            aria-label={paint.name}
            checked={index === value}
            disabled={!free.includes(index)}
            onChange={() => onChange(index)}
          />
          {index === value && <Glyph name="tick" />}
          {!free.includes(index) && <Glyph name="close" />}
        </label>
      ))}
    </div>
  );
}
