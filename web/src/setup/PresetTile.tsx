import type { JSX } from "preact";
import { catalog } from "../api/catalog";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { t } from "../messages";
import type { Preset } from "./presets";

/** The inside of a preset's `tile`. */
export function PresetTile({ preset: { id, emblem } }: { preset: Preset }): JSX.Element {
  return (
    <>
      {"item" in emblem ? (
        <ItemIcon item={catalog.items.find(emblem.item) ?? "box"} />
      ) : (
        <SymbolIcon symbol={emblem.symbol} />
      )}
      <span>
        <b>{t(`preset-${id}`)}</b> <small class="tile-text">{t(`preset-${id}.text`)}</small>
      </span>
    </>
  );
}
