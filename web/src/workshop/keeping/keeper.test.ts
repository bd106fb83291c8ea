import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { Piece } from "../../generated/Piece";
import { PLAIN, VARIANTS } from "../variant/beginnings";
import type { VariantWork } from "../work";
import { Keeper } from "./keeper";
import { deliver, outbox } from "./outbox";
import { EMPTY } from "./pieces";
import { sendStrays } from "./strays";

vi.mock("../../api/catalog", () => ({ limits: { design_name: 60 } }));
// There is no IndexedDB here, and so no picture from an old release.
vi.mock("idb-keyval", () => ({ createStore() {}, entries: async () => [] }));

const NOTHING: Piece = { revision: EMPTY, saved: null, draft: null, tracing: null };
const named = (name: string): VariantWork => ({ variant: { ...PLAIN, name } });

const pieces = new Map<string, Piece>();
let network: "up" | "down" | "losing answers";

/** The server's part, as docs/contributors/api.md has it: a write goes through only over a revision that it names. */
function serve(path: string, { method, headers, body }: RequestInit): Response {
  const [, id = "", isDraft] = path.match(/\/variants?\/([^/]+)(\/draft)?$/) ?? [];
  const piece = pieces.get(id) ?? NOTHING;
  if (method === "GET") return Response.json(piece);
  if (!new Headers(headers).get("if-match")?.includes(`"${piece.revision}"`)) {
    return Response.json({ code: "stale" }, { status: 412 });
  }
  const sent = body && JSON.parse(`${body}`);
  const saved = isDraft ? piece.saved : { revision: `saved-${piece.revision}`, work: sent };
  const draft = isDraft ? sent : undefined;
  const revision = draft?.revision ?? saved?.revision ?? EMPTY;
  pieces.set(id, { ...piece, revision, saved, draft: draft?.work ?? null });
  return new Response(null, { headers: { etag: `"${revision}"` } });
}

beforeEach(() => {
  network = "up";
  pieces.clear();
  localStorage.clear();
  vi.useFakeTimers();
  vi.stubGlobal("fetch", async (path: string, request: RequestInit) => {
    const response = network !== "down" && serve(path, request);
    if (network !== "up") throw new TypeError("Failed to fetch");
    return response;
  });
});
afterEach(() => void vi.unstubAllGlobals());

const open = () => Keeper.open(VARIANTS, "m", async () => named("New"));
const drafts = () => [...pieces.values()].map(({ draft }) => (draft as VariantWork | null)?.variant.name);

async function rename(keeper: Keeper<VariantWork>, name: string, standing = "draft"): Promise<void> {
  keeper.draft.change(named(name));
  await vi.waitFor(() => expect(keeper.standing.value).toBe(standing));
}

test("work is a draft from its first change until it is saved, and again when undone back to that", async () => {
  const keeper = await open();
  expect([keeper.standing.value, drafts()]).toEqual(["new", []]);
  await rename(keeper, "One");
  await keeper.save();
  expect([keeper.standing.value, pieces.get("m")?.saved?.work]).toEqual(["saved", named("One").variant]);
  await rename(keeper, "Two");
  expect(drafts()).toEqual(["Two"]);
  await rename(keeper, "One", "saved");
  expect([drafts(), outbox()]).toEqual([[undefined], []]);
});

test("of two changes to one revision, the later becomes a copy", async () => {
  const [first, second] = [await open(), await open()];
  await rename(first, "Mine");
  await rename(second, "Yours");
  expect(drafts()).toEqual(["Mine", "Yours (copy)"]);
  expect(second.id.value).not.toBe("m");
  expect(second.news.value).toContain("Both are kept");
});

test("saving over somebody else's change shows theirs instead", async () => {
  const [first, second] = [await open(), await open()];
  await rename(first, "Mine");
  await expect(second.save()).rejects.toThrow("This variant has changed elsewhere.");
  expect([second.draft.work.value, pieces.get("m")?.saved]).toEqual([named("Mine"), null]);
});

test("a change whose answer was lost is not mistaken for somebody else's", async () => {
  const keeper = await open();
  network = "losing answers";
  await rename(keeper, "One", "unsent");
  network = "up";
  await rename(keeper, "Two");
  expect(drafts()).toEqual(["Two"]);
});

test("a change that could not be sent waits in the browser for the next visit", async () => {
  const keeper = await open();
  network = "down";
  await rename(keeper, "Offline", "unsent");
  network = "up";
  expect((await open()).draft.work.value).toEqual(named("Offline"));
  expect([drafts(), outbox()]).toEqual([["Offline"], []]);
});

test("two tabs that send the same overtaken change make one copy", async () => {
  const [first, second] = [await open(), await open()];
  network = "down";
  await rename(second, "Late", "unsent");
  network = "up";
  await rename(first, "Early");
  await Promise.all([...outbox(), ...outbox()].map((stray) => deliver(stray)));
  expect([drafts(), outbox()]).toEqual([["Early", "Late (copy)"], []]);
});

test("a change that the browser has no room for is still sent while the page lasts", async () => {
  const keeper = await open();
  network = "down";
  vi.stubGlobal("localStorage", {
    setItem() {
      throw new DOMException("Full", "QuotaExceededError");
    },
  });
  await rename(keeper, "Fleeting", "unkept");
  network = "up";
  await sendStrays();
  expect([drafts(), outbox()]).toEqual([["Fleeting"], []]);
});
