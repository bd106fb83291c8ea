import { PassingError, send, unreachable } from "../api/http";
import type { Replay } from "../generated/Replay";
import { t } from "../messages";

/** A whole race. Read piece by piece, one that outgrows the browser's longest string is told from a lost connection. */
export async function loadReplay(method: string, path: string, file?: File): Promise<Replay> {
  const { body } = await send(method, path, file);
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader() ?? unreachable();
  const next = async (): Promise<string | undefined> => (await reader.read().catch(unreachable)).value;
  try {
    let text = "";
    for (let piece = await next(); piece !== undefined; piece = await next()) text += piece;
    return JSON.parse(text);
  } catch (error) {
    if (error instanceof PassingError) throw error;
    await reader.cancel();
    throw new Error(t("replay-too-long"));
  }
}
