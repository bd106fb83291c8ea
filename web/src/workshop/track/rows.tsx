import type { ComponentChildren, JSX } from "preact";
import { Stepper } from "../../ui/fields";
import { Glyph, type GlyphName } from "../../ui/Glyph";

/** Where the fields stop counting. The server checks what they give. */
export const MOST = { length: 1000, lanes: 6, laps: 99, cards: 50, limit: 50, entries: 4 };

interface CellProps {
  /** Shown above the number. */
  caption: string;
  /** What it is the number of, for those who cannot see its row. */
  of?: string;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function Cell({ caption, of, min = 0, ...control }: CellProps): JSX.Element {
  return (
    <span class="cell">
      <small aria-hidden="true">{caption}</small>
      <Stepper label={of ? `${caption} of ${of}` : caption} min={min} {...control} />
    </span>
  );
}

export function Remove({ what, onClick }: { what: string; onClick: () => void }): JSX.Element {
  const remove = (event: MouseEvent): void => {
    // The focus would otherwise go with the row.
    (event.currentTarget as Element)
      .closest("section")
      ?.querySelector<HTMLElement>(".part-head button")
      ?.focus({ preventScroll: true });
    onClick();
  };
  return (
    <button type="button" class="button quiet" aria-label={`Remove ${what}`} onClick={remove}>
      <Glyph name="bin" />
    </button>
  );
}

interface PartProps {
  title: string;
  glyph: GlyphName;
  /** What "Add" adds. */
  noun: string;
  onAdd: () => void;
  children: ComponentChildren;
}

/** A list of one kind of thing on the road. */
export function Part({ title, glyph, noun, onAdd, children }: PartProps): JSX.Element {
  return (
    <section class="part" aria-label={title}>
      <div class="part-head">
        <h2>
          <Glyph name={glyph} /> {title}
        </h2>
        <button type="button" class="button quiet" aria-label={`Add ${noun}`} onClick={onAdd}>
          <Glyph name="plus" />
          Add
        </button>
      </div>
      {children}
    </section>
  );
}
