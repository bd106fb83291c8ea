import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import type { Preset } from "./presets";

/** The inside of a preset's `tile`. */
export function PresetTile({ preset: { emblem, name, text } }: { preset: Preset }): JSX.Element {
  return (
    <>
      {"item" in emblem ? <ItemIcon item={emblem.item} /> : <SymbolIcon symbol={emblem.symbol} />}
      <span>
        <b>{name}</b> <small class="tile-text">{text}</small>
      </span>
    </>
  );
}
