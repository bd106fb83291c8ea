import type { Problem } from "../generated/Problem";

function content(body: unknown): RequestInit {
  if (body === undefined || body instanceof Blob) return { body };
  return { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
}

/** Calls the server's API with JSON or a file. A failure is an `Error` whose message can be shown as it is. */
export async function send(method: string, path: string, body?: unknown): Promise<Response> {
  const response = await fetch(`/api${path}`, { method, ...content(body) }).catch(() => {
    throw new Error("The server cannot be reached. Is heatkart still running?");
  });
  if (response.ok) return response;
  const problem: Problem | undefined = await response.json().catch(() => undefined);
  throw new Error(problem?.message ?? `The server answered with status ${response.status}.`);
}

/** The same, for an answer in JSON or none. */
export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  return (await send(method, path, body)).json().catch(() => undefined);
}
