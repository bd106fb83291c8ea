import { signal } from "@preact/signals";
import type { Imported } from "../generated/Imported";
import { t } from "../messages";
import { isRefusal, PassingError, request, send } from "./http";

/** docs/contributors/formats.md describes the file: gzip, with JSON on each line. */
const LABEL = { format: "heatkart-saved-work", version: 1 };
/** Browsers hold no string much longer. */
const LONGEST_LINE = 500 << 20;

/** Goes up when an import has added something, so that lists can be read again. */
export const arrivals = signal(0);

export interface Tally extends Record<Imported, number> {
  /** The reason for each thing that was left out. */
  refusals: string[];
}

/** All that the site has, after a line of the browser's own `preferences`. One damaged thing holds back no other. */
export async function exportSavedWork(preferences: object): Promise<{ file: Blob; refusals: string[] }> {
  const keys = await request<string[]>("GET", "/export");
  const { writable, readable } = new CompressionStream("gzip");
  const [out, file] = [writable.getWriter(), new Response(readable).blob()];
  const put = async (line: string | Blob): Promise<void> =>
    out.write(await new Blob([line, "\n"]).arrayBuffer());
  const refusals: string[] = [];
  await put(JSON.stringify({ ...LABEL, preferences }));
  for (const key of keys) {
    try {
      await put(await (await send("GET", `/export/${key}`)).blob());
    } catch (error) {
      if (isRefusal(error, "damaged")) refusals.push((error as Error).message);
      else if (!isRefusal(error, "not-found")) throw error;
    }
  }
  await out.close();
  return { file: await file, refusals };
}

async function* linesOf(file: Blob): AsyncGenerator<string> {
  const text = file
    .stream()
    .pipeThrough(new DecompressionStream("gzip"))
    .pipeThrough(new TextDecoderStream());
  const reader = text.getReader();
  let begun = "";
  for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
    const [rest = "", ...others] = piece.value.split("\n");
    begun += rest;
    if (begun.length > LONGEST_LINE) throw new RangeError();
    for (const next of others) {
      if (begun.trim()) yield begun;
      begun = next;
    }
  }
  if (begun.trim()) yield begun;
}

/** Reads the whole file, so that nothing is taken from one that is cut short. */
async function labelOf(file: File): Promise<{ preferences?: unknown }> {
  const lines = linesOf(file);
  const label = await lines
    .next()
    .then(({ value }) => JSON.parse(value))
    .catch(() => null);
  const { name } = file;
  const version = label?.format === LABEL.format ? label.version : undefined;
  if (version > LABEL.version) throw new Error(t("saved-work-newer", { name }));
  if (version !== LABEL.version) throw new Error(t("saved-work-unknown", { name }));
  try {
    while (!(await lines.next()).done);
  } catch {
    throw new Error(t("saved-work-damaged", { name }));
  }
  return label;
}

/** Adds what the file has to this device's own. Doing it twice does no harm, so one that stops can be repeated. */
export async function importSavedWork(file: File): Promise<Tally & { preferences?: unknown }> {
  const { preferences } = await labelOf(file);
  const tally: Tally = { added: 0, known: 0, refusals: [] };
  const lines = linesOf(file);
  await lines.next();
  try {
    for await (const line of lines) {
      try {
        tally[await request<Imported>("POST", "/saved-work", new Blob([line]))]++;
      } catch (error) {
        if (error instanceof PassingError && !isRefusal(error, "too-many")) throw error;
        tally.refusals.push((error as Error).message);
      }
    }
  } finally {
    if (tally.added > 0) arrivals.value++;
  }
  return { ...tally, preferences };
}
