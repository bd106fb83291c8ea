import type { Problem } from "../generated/Problem";

/** A failure that trying again may mend: the network's, or a busy server's. */
export class PassingError extends Error {}

export function unreachable(): never {
  throw new PassingError("The server cannot be reached. Is heatkart still running?");
}

function content(body: unknown): RequestInit {
  if (body === undefined || body instanceof Blob) return { body };
  return { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

/** Calls the server's API with JSON or a file. A failure is an `Error` whose message can be shown as it is. */
export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const response = await fetch(`/api${path}`, { method, ...content(body) }).catch(unreachable);
  if (response.ok) return response;
  const problem: Problem | undefined = await response.json().catch(() => undefined);
  const Failure = response.status === 429 || response.status > 500 ? PassingError : Error;
  throw new Failure(problem?.message ?? `The server answered with status ${response.status}.`);
}

/** The same, for an answer in JSON or none. */
export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const text = await (await send(method, path, body)).text().catch(unreachable);
  return text ? JSON.parse(text) : (undefined as T);
}
