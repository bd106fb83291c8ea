import { isRefusal } from "../../api/http";
import type { NewDraft } from "../../generated/NewDraft";
import type { Piece } from "../../generated/Piece";
import type { PieceKind } from "../../generated/PieceKind";
import { newId, type Work } from "../work";
import { call } from "./calls";

/** The revision of a piece that has nothing in it. */
export const EMPTY = "empty";

export interface Place {
  kind: PieceKind;
  id: string;
}

/** The screen that edits it. */
export const editorPath = ({ kind, id }: Place): string => `/workshop/${kind}/${id}`;

const piecePath = ({ kind, id }: Place): string => `/pieces/${kind}/${encodeURIComponent(id)}`;
const savedPath = ({ kind, id }: Place): string => `/${kind}s/${encodeURIComponent(id)}`;

/** Whether a write was refused because someone else's came first. */
export const isConflict = (error: unknown): boolean => isRefusal(error, "stale");

export async function readPiece(place: Place): Promise<Piece> {
  return (await call("GET", piecePath(place))).json();
}

/** Without a `draft`, discards the one that there is. */
export async function writeDraft(
  place: Place,
  draft: NewDraft | undefined,
  over: string[],
  keepalive?: boolean,
): Promise<void> {
  await call(draft ? "PUT" : "DELETE", `${piecePath(place)}/draft`, { body: draft, over, keepalive });
}

/** Gives its revision. */
export async function beginDraft(place: Place, work: Work): Promise<string> {
  const revision = newId();
  await writeDraft(place, { revision, work }, [EMPTY]);
  return revision;
}

/** Gives the new revision. */
export async function writeSaved(place: Place, design: object, over: string[]): Promise<string> {
  const { headers } = await call("PUT", savedPath(place), { body: design, over });
  return headers.get("etag")?.split('"')[1] ?? "";
}

export async function deleteSaved(place: Place, revision: string): Promise<void> {
  await call("DELETE", savedPath(place), { over: [revision] });
}
