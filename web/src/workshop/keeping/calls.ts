import { PassingError } from "../../api/http";
import type { Problem } from "../../generated/Problem";
import type { ProblemCode } from "../../generated/ProblemCode";

/** A request that hangs would hold up every later change. A file may take longer. */
const PATIENCE_MS = 30_000;

interface Call {
  body?: object;
  /** Lets a write through only if the server has one of these revisions. */
  over?: string[];
  /** Lets the request outlive a page that is closing. */
  keepalive?: boolean;
}

/** Calls the API on a condition. A refusal has the server's code as its `cause`. */
export async function call(
  method: string,
  path: string,
  { body, over, keepalive }: Call = {},
): Promise<Response> {
  const headers = new Headers(over && { "if-match": over.map((revision) => `"${revision}"`).join(", ") });
  const content =
    body instanceof Blob
      ? { body }
      : { body: JSON.stringify(body), signal: AbortSignal.timeout(PATIENCE_MS) };
  const response = await fetch(`/api${path}`, { method, headers, keepalive, ...content }).catch(() => {
    throw new PassingError("The server cannot be reached. Is heatkart still running?");
  });
  if (response.ok) return response;
  const { message, code }: Partial<Problem> = await response.json().catch(() => ({}));
  const Failure = response.status === 429 || response.status > 500 ? PassingError : Error;
  throw new Failure(message ?? `The server answered with status ${response.status}.`, { cause: code });
}

export function isRefusal(error: unknown, ...codes: ProblemCode[]): boolean {
  return error instanceof Error && codes.some((code) => code === error.cause);
}
