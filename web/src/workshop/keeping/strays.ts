import { signal } from "@preact/signals";
import { PassingError } from "../../api/http";
import { complain } from "../../ui/notices";
import { addressed, dropOldOutlines, oldDrafts, pictureMoves } from "./migration";
import { deliver, outbox, type Stray, whyCopied } from "./outbox";
import type { Place } from "./pieces";

const RETRY_MS = 5000;

/** Why some work is still only in this browser. */
export const strayProblem = signal<string | null>(null);

let latest = Promise.resolve();
let retry: number | undefined;

export function strays(): Stray[] {
  return [...oldDrafts(), ...outbox()];
}

export function straysAt({ kind, id }: Place): Stray[] {
  return strays().filter(({ parcel }) => parcel.kind === kind && parcel.id === id);
}

/** Sends the server whatever work only this browser has. What fails stays, for the next time. */
export function sendStrays(isRetry = false): Promise<void> {
  latest = latest.then(() => sendAll(isRetry));
  return latest;
}

async function sendAll(isRetry: boolean): Promise<void> {
  const failures: Error[] = [];
  const failed = (error: Error): void => void failures.push(error);
  const copies = new Map<string, string>();
  const sendOne = async (stray: Stray): Promise<void> => {
    const sent = await deliver(stray, await addressed(stray.parcel));
    if (sent.id === stray.parcel.id || !sent.work) return;
    copies.set(stray.parcel.id, sent.id);
    complain(whyCopied(sent, sent.work));
  };
  clearTimeout(retry);
  dropOldOutlines();
  for (const stray of strays()) await sendOne(stray).catch(failed);
  const isStuck = failures.some((error) => error instanceof PassingError);
  if (isStuck) retry = window.setTimeout(() => sendStrays(true), RETRY_MS);
  // Pictures are too large to send over and over.
  if (!(isStuck && isRetry)) for (const move of await pictureMoves(copies)) await move().catch(failed);
  strayProblem.value = failures[0]?.message ?? null;
}
