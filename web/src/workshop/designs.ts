import { request } from "../api/http";
import { loadTracks } from "../api/tracks";
import type { PieceKind } from "../generated/PieceKind";
import type { PieceSummary } from "../generated/PieceSummary";
import type { TrackInfo } from "../generated/TrackInfo";
import { loadVariants } from "../setup/variants";
import { deleteSaved, EMPTY, type Place, readPiece, writeDraft } from "./keeping/pieces";
import { sendStrays, strays, straysAt } from "./keeping/strays";
import type { Work } from "./work";

/** A track or a variant: saved, a draft, or saved with later changes in a draft. */
export interface Design extends Place {
  revision: string;
  saved?: Work;
  draft?: Work;
  /** The draft has not reached the server. */
  isUnsent?: boolean;
}

/** What the workshop has to show. */
export interface OwnDesigns {
  listing: PieceSummary[];
  tracks: TrackInfo[];
  designs: Design[];
}

export const listPieces = (): Promise<PieceSummary[]> => request("GET", "/pieces");

export async function loadDesigns(): Promise<OwnDesigns> {
  await sendStrays();
  // First, so that no revision is newer than what is shown for it.
  const listing = await listPieces();
  const [tracks, variants] = await Promise.all([loadTracks(), loadVariants()]);
  const saved: Record<PieceKind, (Work & { id: string })[]> = {
    track: tracks.filter(({ own }) => own),
    variant: variants,
  };
  const describe = async ({ kind, id, revision, drafted }: PieceSummary): Promise<Design> => {
    const draft = drafted ? ((await readPiece({ kind, id })).draft as Work | null) : null;
    return { kind, id, revision, saved: saved[kind].find((it) => it.id === id), draft: draft ?? undefined };
  };
  let designs = await Promise.all(listing.map(describe));
  for (const { kind, id, work } of strays().map(({ parcel }) => parcel)) {
    if (!work) continue;
    const twin = designs.find((design) => design.kind === kind && design.id === id);
    const unsent = { kind, id, revision: EMPTY, ...twin, draft: work, isUnsent: true };
    designs = [unsent, ...designs.filter((design) => design !== twin)];
  }
  return { listing, tracks, designs };
}

export async function discardDraft(design: Design): Promise<void> {
  await writeDraft(design, undefined, [design.revision]);
  for (const stray of straysAt(design)) stray.forget();
}

/** Like discarding, it is refused if the design has changed since it was shown. */
export async function destroy(design: Design): Promise<void> {
  if (!design.saved) return discardDraft(design);
  await deleteSaved(design, design.revision);
  for (const stray of straysAt(design)) stray.forget();
}
