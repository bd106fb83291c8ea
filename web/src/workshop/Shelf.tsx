import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../api/catalog";
import { request } from "../api/http";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { TrackThumb } from "../board";
import type { ItemMix } from "../generated/ItemMix";
import type { MixInfo } from "../generated/MixInfo";
import type { Outline } from "../generated/Outline";
import type { TrackInfo } from "../generated/TrackInfo";
import type { TrackSpec } from "../generated/TrackSpec";
import { lastTable } from "../setup/useStart";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { complain } from "../ui/notices";
import { count } from "../ui/words";
import { draftOutlines, mixDrafts, trackDrafts } from "./drafts";
import { removePicture } from "./pictures";

/** A track or a mix: saved, a draft, or saved with later changes in a draft. */
interface Piece {
  kind: "track" | "mix";
  id: string;
  name: string;
  detail: string;
  picture: JSX.Element;
  saved: boolean;
  drafted: boolean;
}

export function sizeOf(spec: TrackSpec): string {
  return `${count(spec.length, "space")} · ${count(spec.corners.length, "corner")}`;
}

/** Drafts first, each in place of its saved self. */
function merge(drafts: Piece[], saved: Piece[]): Piece[] {
  const twin = (piece: Piece, among: Piece[]): Piece | undefined => among.find(({ id }) => id === piece.id);
  return [
    ...drafts.map((draft) => ({ ...(twin(draft, saved) ?? draft), name: draft.name, drafted: true })),
    ...saved.filter((piece) => !twin(piece, drafts)),
  ];
}

export function tracksOnShelf(tracks: TrackInfo[]): Piece[] {
  const piece = (id: string, spec: TrackSpec, picture: JSX.Element, saved: boolean): Piece => {
    return { kind: "track", id, name: spec.name, detail: sizeOf(spec), picture, saved, drafted: !saved };
  };
  const likeness = (outline?: Outline): JSX.Element =>
    outline ? (
      <TrackThumb outline={outline} />
    ) : (
      <span class="shelf-art">
        <SymbolIcon symbol="wrench" />
      </span>
    );
  return merge(
    trackDrafts.all().map(([id, { spec }]) => piece(id, spec, likeness(draftOutlines.get(id)), false)),
    tracks.filter(({ own }) => own).map(({ id, spec, outline }) => piece(id, spec, likeness(outline), true)),
  );
}

export function mixesOnShelf(mixes: MixInfo[]): Piece[] {
  const piece = (id: string, name: string, mix: ItemMix, saved: boolean): Piece => {
    const held = catalog.items.map(({ id }) => ({ id, amount: (mix[id]?.a ?? 0) + (mix[id]?.b ?? 0) }));
    const commonest = held.toSorted((a, b) => b.amount - a.amount).slice(0, 3);
    const picture = (
      <span class="shelf-art">
        {commonest.map(({ id, amount }) => amount > 0 && <ItemIcon key={id} item={id} />)}
      </span>
    );
    const total = held.reduce((sum, { amount }) => sum + amount, 0);
    return { kind: "mix", id, name, detail: count(total, "item"), picture, saved, drafted: !saved };
  };
  return merge(
    mixDrafts.all().map(([id, { name, mix }]) => piece(id, name, mix, false)),
    mixes.map(({ id, name, mix }) => piece(id, name, mix, true)),
  );
}

function discardDraft({ kind, id }: Piece): void {
  (kind === "track" ? trackDrafts : mixDrafts).remove(id);
  draftOutlines.remove(id);
}

async function destroy(piece: Piece): Promise<void> {
  if (piece.saved) await request("DELETE", `/${piece.kind === "track" ? "tracks" : "mixes"}/${piece.id}`);
  discardDraft(piece);
  if (piece.kind === "mix") return;
  await removePicture(piece.id);
  // The set-up form must not open on a track that is gone.
  if (JSON.stringify(lastTable.value.setup?.programme)?.includes(`"${piece.id}"`)) {
    lastTable.value = { ...lastTable.value, setup: undefined };
  }
}

export function Shelf({ pieces, onDeleted }: { pieces: Piece[]; onDeleted: () => void }): JSX.Element | null {
  const [doomed, setDoomed] = useState<Piece | null>(null);
  const confirm = (act: (piece: Piece) => Promise<void> | void) => async (): Promise<void> => {
    setDoomed(null);
    if (doomed) await act(doomed)?.catch(complain);
    onDeleted();
  };
  if (pieces.length === 0) return null;
  return (
    <>
      <ul class="tracks shelf">
        {pieces.map((piece) => (
          <li key={piece.id}>
            <a class="track" href={`/workshop/${piece.kind}/${piece.id}`}>
              {piece.picture}
              <b>{piece.name || "Untitled"}</b> <small class="muted">{piece.detail}</small>
              {piece.drafted && <span class="chip">{piece.saved ? "Unsaved changes" : "Draft"}</span>}
            </a>
            <button
              type="button"
              aria-label={`Delete ${piece.name || "Untitled"}`}
              onClick={() => setDoomed(piece)}
            >
              <Glyph name="bin" />
            </button>
          </li>
        ))}
      </ul>
      {doomed && (
        <Dialog title={`Delete this ${doomed.kind}?`} onClose={() => setDoomed(null)}>
          <p>
            <b>{doomed.name}</b> will be gone for good. Races that use it keep their own copy.
          </p>
          {doomed.saved && doomed.drafted && (
            <button type="button" class="button" onClick={confirm(discardDraft)}>
              Only discard the unsaved changes
            </button>
          )}
          <button type="button" class="button primary" onClick={confirm(destroy)}>
            Delete
          </button>
        </Dialog>
      )}
    </>
  );
}
