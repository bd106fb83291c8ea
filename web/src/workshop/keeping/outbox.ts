import { isSame } from "../../browser/same";
import { t } from "../../messages";
import { copyOf, nameOf, newId, type Work } from "../work";
import { EMPTY, isConflict, type Place, readPiece, writeDraft } from "./pieces";

const PREFIX = "heatkart.outbox.v1.";

/** A change on its way to the server. Sending it twice does no harm. */
export interface Parcel<T extends Work = Work> extends Place {
  /** None when the changes have been undone, back to what is saved. */
  work?: T;
  revision: string;
  /** What the server may have if nobody else has written: the last known revision, and our own since. */
  replaces: string[];
  /** The id for a copy, should someone else have written. It is fixed, so that two senders make one copy. */
  spare: string;
  copyOf?: string;
}

/** A parcel that has been left in this browser. */
export interface Stray {
  parcel: Parcel;
  /** False once its editor has moved on, or another tab has sent it. */
  isCurrent(): boolean;
  forget(): void;
}

/** The parcels that the browser had no room for, which last only as long as this page. */
const unstored = new Map<string, Parcel>();

addEventListener("beforeunload", (event) => unstored.size > 0 && event.preventDefault());

/** Holds a parcel until the server has it. Each editor has its own `slot`. Says whether it will outlast the page. */
export function hold(slot: string, parcel: Parcel): boolean {
  release(slot);
  try {
    localStorage.setItem(PREFIX + slot, JSON.stringify(parcel));
    return true;
  } catch {
    unstored.set(slot, parcel);
    return false;
  }
}

export function release(slot: string): void {
  unstored.delete(slot);
  for (const key of keysUnder(PREFIX + slot)) localStorage.removeItem(key);
}

export function keysUnder(prefix: string): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** What is stored under `prefix`. `unpack` gets each value with the rest of its key. */
export function straysUnder<T>(prefix: string, unpack: (value: T, name: string) => Parcel): Stray[] {
  return keysUnder(prefix).flatMap((key) => {
    const text = localStorage.getItem(key) ?? "";
    const isCurrent = (): boolean => localStorage.getItem(key) === text;
    const forget = (): void => {
      if (isCurrent()) localStorage.removeItem(key);
    };
    try {
      return { parcel: unpack(JSON.parse(text), key.slice(prefix.length)), isCurrent, forget };
    } catch {
      return [];
    }
  });
}

export function outbox(): Stray[] {
  const fleeting = [...unstored].map(([slot, parcel]) => {
    const isCurrent = (): boolean => unstored.get(slot) === parcel;
    return { parcel, isCurrent, forget: () => isCurrent() && unstored.delete(slot) };
  });
  return [...straysUnder(PREFIX, (parcel: Parcel) => parcel), ...fleeting];
}

export function post(parcel: Parcel, keepalive = false): Promise<void> {
  const { work, revision, replaces } = parcel;
  const draft = work && { revision, work, copy_of: parcel.copyOf };
  return writeDraft(parcel, draft, [...replaces, revision], keepalive);
}

/** The same work as a draft of its own, beside the one that it was meant to replace. */
export function asCopy<T extends Work>(parcel: Parcel<T>, work: T): Parcel<T> & { work: T } {
  const { id, spare, replaces } = parcel;
  return {
    ...parcel,
    id: spare,
    spare: newId(),
    copyOf: id,
    work: copyOf(work),
    replaces: [EMPTY, ...replaces],
  };
}

export function whyCopied({ kind }: Place, copy: Work): string {
  return t("workshop-copied", { kind, name: nameOf(copy) });
}

/** Sends a stray, as a copy if need be, and forgets it. Gives the parcel that went. */
export async function deliver(stray: Stray, parcel = stray.parcel): Promise<Parcel> {
  try {
    if (stray.isCurrent()) await post(parcel);
  } catch (error) {
    if (!isConflict(error)) throw error;
    const { draft } = await readPiece(parcel);
    const { work } = parcel;
    if (work && !isSame(work, draft) && stray.isCurrent()) return deliver(stray, asCopy(parcel, work));
  }
  stray.forget();
  return parcel;
}
