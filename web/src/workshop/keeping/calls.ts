import { send } from "../../api/http";

/** A request that hangs would hold up every later change. A file may take longer. */
const PATIENCE_MS = 30_000;

/** Calls the API about a piece of work. */
export function call(
  method: string,
  path: string,
  { body, ...extras }: { body?: object; over?: string[]; keepalive?: boolean } = {},
): Promise<Response> {
  const signal = body instanceof Blob ? undefined : AbortSignal.timeout(PATIENCE_MS);
  return send(method, path, body, { ...extras, signal });
}
