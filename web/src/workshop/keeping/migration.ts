// Release 0.1.0 kept drafts and pictures in the browser. Each is removed only once the server has it.

import { createStore, del, entries } from "idb-keyval";
import { isRefusal } from "../../api/http";
import type { Frame } from "../../generated/Frame";
import type { ItemMix } from "../../generated/ItemMix";
import type { PieceKind } from "../../generated/PieceKind";
import { BLANK } from "../track/beginnings";
import { ofMix } from "../variant/beginnings";
import { newId, type Work } from "../work";
import { keysUnder, type Parcel, type Stray, straysUnder } from "./outbox";
import { decode, keepPicture } from "./pictures";
import { beginDraft, EMPTY, readPiece } from "./pieces";

const DRAFTS = "heatkart.draft.v1.";
const pictures = createStore("heatkart-pictures-v1", "pictures");

interface OldMix {
  name: string;
  mix: ItemMix;
}

interface OldPicture {
  file: Blob;
  bounds: Frame;
}

export function oldDrafts(): Stray[] {
  const parcel = (kind: PieceKind, id: string, work: Work): Parcel => ({
    kind,
    id,
    work,
    revision: newId(),
    replaces: [],
    spare: `${id}-old`,
  });
  return [
    ...straysUnder(`${DRAFTS}track.`, (work: Work, id) => parcel("track", id, work)),
    ...straysUnder(`${DRAFTS}mix.`, ({ name, mix }: OldMix, id) =>
      parcel("variant", id, { variant: ofMix(name, mix) }),
    ),
  ];
}

/** An old draft names no revision. It may lie over what is saved, as it always has, but not over another draft. */
export async function addressed(parcel: Parcel): Promise<Parcel> {
  if (parcel.replaces.length > 0) return parcel;
  const { draft, revision } = await readPiece(parcel);
  return { ...parcel, replaces: [draft ? EMPTY : revision] };
}

/** Thumbnails, which the shelf draws afresh. */
export function dropOldOutlines(): void {
  for (const key of keysUnder(`${DRAFTS}outline.`)) localStorage.removeItem(key);
}

/** A job for each picture whose draft has gone ahead. `copies` says which drafts had to take another id. */
export async function pictureMoves(copies: Map<string, string>): Promise<(() => Promise<void>)[]> {
  const waiting = oldDrafts().map(({ parcel }) => parcel.id);
  const all = await entries<string, OldPicture>(pictures).catch(() => []);
  return all
    .filter(([id]) => !waiting.includes(id))
    .map(([id, picture]) => async () => {
      for (const home of new Set([id, copies.get(id) ?? id])) await movePicture(home, picture);
      await del(id, pictures);
    });
}

/** A picture whose track is gone, or has another by now, gets a draft of its own. */
async function movePicture(id: string, picture: OldPicture): Promise<void> {
  const [place, decoded] = [{ kind: "track", id } as const, await decode(picture.file)];
  if ((await readPiece(place)).revision === EMPTY) await beginDraft(place, BLANK);
  try {
    await keepPicture(id, decoded, picture.bounds);
  } catch (error) {
    if (!isRefusal(error, "illegal")) throw error;
    await movePicture(`${id}-old`, picture);
  }
}
