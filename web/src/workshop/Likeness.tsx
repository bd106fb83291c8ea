import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { catalog } from "../api/catalog";
import { request } from "../api/http";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { TrackThumb } from "../board";
import { outlineOf } from "../board/outline";
import type { Inspection } from "../generated/Inspection";
import type { Item } from "../generated/Item";
import type { ItemMix } from "../generated/ItemMix";
import type { Outline } from "../generated/Outline";
import type { TrackWork, Work } from "./work";

/** Drafts are laid out one at a time, since the server queues only so many for a device. */
let drawing: Promise<unknown> = Promise.resolve();

export function amounts(mix: ItemMix): { id: Item; amount: number }[] {
  return catalog.items.map(({ id }) => ({ id, amount: (mix[id]?.a ?? 0) + (mix[id]?.b ?? 0) }));
}

function TrackLikeness({ spec, sketch, outline }: TrackWork & { outline?: Outline }): JSX.Element {
  const [drawn, setDrawn] = useState<Outline>();
  useEffect(() => {
    let wanted = !outline && !sketch;
    const draw = async (): Promise<void> => {
      const geometry = wanted && (await request<Inspection>("POST", "/workshop/check", spec)).geometry;
      if (geometry && wanted) setDrawn(outlineOf(geometry, spec));
    };
    // The spanner stands in for what cannot be drawn.
    drawing = drawing.then(draw).catch(() => {});
    return () => {
      wanted = false;
    };
  }, [spec]);
  const known = outline ?? drawn;
  if (known) return <TrackThumb outline={known} />;
  return (
    <span class="shelf-art">
      <SymbolIcon symbol="wrench" />
    </span>
  );
}

/** A track's road, or a mix's commonest items. */
export function Likeness({ work }: { work: Work }): JSX.Element {
  if ("spec" in work) return <TrackLikeness {...work} />;
  const commonest = amounts(work.mix).sort((a, b) => b.amount - a.amount);
  return (
    <span class="shelf-art">
      {commonest.slice(0, 3).map(({ id, amount }) => amount > 0 && <ItemIcon key={id} item={id} />)}
    </span>
  );
}
