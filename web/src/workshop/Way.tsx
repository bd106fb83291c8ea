import type { JSX } from "preact";
import { t } from "../messages";
import { Glyph, type GlyphName } from "../ui/Glyph";

/** The inside of a `tile` that begins a piece of work. */
export function Way({ glyph, code }: { glyph: GlyphName; code: string }): JSX.Element {
  return (
    <>
      <span class="way">
        <Glyph name={glyph} />
      </span>
      <span>
        <b>{t(code)}</b> <small class="tile-text">{t(`${code}.text`)}</small>
      </span>
    </>
  );
}
