import { request } from "../api/http";
import type { MixInfo } from "../generated/MixInfo";
import type { PieceKind } from "../generated/PieceKind";
import type { PieceSummary } from "../generated/PieceSummary";
import type { TrackInfo } from "../generated/TrackInfo";
import { deleteSaved, EMPTY, type Place, readPiece, writeDraft } from "./keeping/pieces";
import { sendStrays, strays, straysAt } from "./keeping/strays";
import type { Work } from "./work";

/** A track or a mix: saved, a draft, or saved with later changes in a draft. */
export interface Article extends Place {
  revision: string;
  saved?: Work;
  draft?: Work;
  /** The draft has not reached the server. */
  isUnsent?: boolean;
}

/** What the workshop has to show. */
export interface Stock {
  listing: PieceSummary[];
  tracks: TrackInfo[];
  articles: Article[];
}

export const list = (): Promise<PieceSummary[]> => request("GET", "/pieces");

export async function takeStock(): Promise<Stock> {
  await sendStrays();
  // First, so that no revision is newer than what is shown for it.
  const listing = await list();
  const [tracks, mixes] = await Promise.all([
    request<TrackInfo[]>("GET", "/tracks"),
    request<MixInfo[]>("GET", "/mixes"),
  ]);
  const saved: Record<PieceKind, (Work & { id: string })[]> = {
    track: tracks.filter(({ own }) => own),
    mix: mixes,
  };
  const describe = async ({ kind, id, revision, drafted }: PieceSummary): Promise<Article> => {
    const draft = drafted ? ((await readPiece({ kind, id })).draft as Work | null) : null;
    return { kind, id, revision, saved: saved[kind].find((it) => it.id === id), draft: draft ?? undefined };
  };
  let articles = await Promise.all(listing.map(describe));
  for (const { kind, id, work } of strays().map(({ parcel }) => parcel)) {
    if (!work) continue;
    const twin = articles.find((article) => article.kind === kind && article.id === id);
    const unsent = { kind, id, revision: EMPTY, ...twin, draft: work, isUnsent: true };
    articles = [unsent, ...articles.filter((article) => article !== twin)];
  }
  return { listing, tracks, articles };
}

export async function discardDraft(article: Article): Promise<void> {
  await writeDraft(article, undefined, [article.revision]);
  for (const stray of straysAt(article)) stray.forget();
}

/** Like discarding, it is refused if the article has changed since it was shown. */
export async function destroy(article: Article): Promise<void> {
  if (!article.saved) return discardDraft(article);
  await deleteSaved(article, article.revision);
  for (const stray of straysAt(article)) stray.forget();
}
