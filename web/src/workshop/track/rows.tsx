import type { ComponentChildren, JSX } from "preact";
import { limits } from "../../api/catalog";
import { t } from "../../messages";
import { Stepper } from "../../ui/fields";
import { Glyph, type GlyphName } from "../../ui/Glyph";
import type { SurfaceKey } from "./painting";

/** Where those fields stop counting that have no limit in the catalog. The server checks what they give. */
export const MOST = { cards: 50, limit: 50, entries: 4 };

export const lastSpace = (): number => limits.track_length[1] - 1;

interface CellProps {
  /** The message above the number. In a row, its `.label` also says whose number it is. */
  code: string;
  row?: number;
  value: number;
  min?: number;
  max: number;
  onChange: (value: number) => void;
}

export function Cell({ code, row, min = 0, ...control }: CellProps): JSX.Element {
  return (
    <span class="cell">
      <small aria-hidden="true">{t(code)}</small>
      <Stepper
        label={row === undefined ? t(code) : t(`${code}.label`, { number: row + 1 })}
        min={min}
        {...control}
      />
    </span>
  );
}

type PartName = "corners" | "boxes" | "shortcuts" | SurfaceKey;

interface RemoveProps {
  part: PartName;
  row: number;
  onClick: () => void;
}

export function Remove({ part, row, onClick }: RemoveProps): JSX.Element {
  const remove = (event: MouseEvent): void => {
    // The focus would otherwise go with the row.
    (event.currentTarget as Element)
      .closest("section")
      ?.querySelector<HTMLElement>(".part-head button")
      ?.focus({ preventScroll: true });
    onClick();
  };
  return (
    <button
      type="button"
      class="button quiet"
      aria-label={t(`editor-part-${part}.remove`, { number: row + 1 })}
      onClick={remove}
    >
      <Glyph name="bin" />
    </button>
  );
}

interface PartProps {
  part: PartName;
  glyph: GlyphName;
  onAdd: () => void;
  children: ComponentChildren;
}

/** A list of one kind of thing on the road. */
export function Part({ part, glyph, onAdd, children }: PartProps): JSX.Element {
  const title = t(`editor-part-${part}`);
  return (
    <section class="part" aria-label={title}>
      <div class="part-head">
        <h2>
          <Glyph name={glyph} /> {title}
        </h2>
        <button type="button" class="button quiet" aria-label={t(`editor-part-${part}.add`)} onClick={onAdd}>
          <Glyph name="plus" />
          {t("editor-add")}
        </button>
      </div>
      {children}
    </section>
  );
}
