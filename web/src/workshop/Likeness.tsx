import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { request } from "../api/http";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { TrackThumb } from "../board";
import { outlineOf } from "../board/outline";
import type { Inspection } from "../generated/Inspection";
import type { Outline } from "../generated/Outline";
import type { Variant } from "../generated/Variant";
import { whole } from "./variant/beginnings";
import { looksOf } from "./variant/keys";
import type { TrackWork, Work } from "./work";

/** Drafts are laid out one at a time, since the server queues only so many for a device. */
let drawing: Promise<unknown> = Promise.resolve();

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

/** The last few items that a variant adds or changes. */
export function VariantEmblems({ variant }: { variant: Variant }): JSX.Element {
  const items = Object.entries(whole(variant).items).filter(([, keys]) =>
    Object.keys(keys ?? {}).some((key) => key !== "a" && key !== "b"),
  );
  const shown = items
    .map(([id]) => id)
    .toReversed()
    .slice(0, 3);
  return (
    <span class="shelf-art">
      {shown.map((id) => (
        <ItemIcon key={id} item={looksOf(whole(variant), id)} />
      ))}
      {shown.length === 0 && <ItemIcon item="box" />}
    </span>
  );
}

/** A track's road, or a variant's own items. */
export function Likeness({ work }: { work: Work }): JSX.Element {
  return "spec" in work ? <TrackLikeness {...work} /> : <VariantEmblems variant={work.variant} />;
}
