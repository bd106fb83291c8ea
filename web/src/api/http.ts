import type { Problem } from "../generated/Problem";

/** Calls the server's API. A failure is an `Error` whose message can be shown as it is. */
export async function request<T>(method: string, path: string, body?: unknown): Promise<T> {
  const content =
    body === undefined || body instanceof Blob
      ? { body }
      : { headers: { "content-type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/api${path}`, { method, ...content }).catch(() => {
    throw new Error("The server cannot be reached. Is heatkart still running?");
  });
  const answer: unknown = await response.json().catch(() => undefined);
  if (!response.ok) {
    throw new Error(
      (answer as Problem | undefined)?.message ?? `The server answered with status ${response.status}.`,
    );
  }
  return answer as T;
}
