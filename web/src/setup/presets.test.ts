import { beforeAll, expect, test, vi } from "vitest";
import { loadCatalog } from "../api/catalog";
import type { NewSeat } from "../generated/NewSeat";
import type { NewTable } from "../generated/NewTable";
import type { TrackInfo } from "../generated/TrackInfo";
import { atOneScreen, withFriends } from "./onlineTable";
import { BOT, SUPER_KART, tableFor } from "./presets";
import { firstDraft } from "./remembered";
import { lastTable } from "./useStart";

const person = (name: string): NewSeat => ({ type: "person", name });
const TRACKS = [{ id: "baby-park" }, { id: "usa" }] as TrackInfo[];
const remember = (table: NewTable): void => {
  lastTable.value = table;
};

beforeAll(() => {
  vi.stubGlobal("fetch", async () =>
    Response.json({ catalog: { options: { items: false, memory_aid: true } } }),
  );
  return loadCatalog();
});

test("a preset's options lie over the base game's", () => {
  expect(tableFor(SUPER_KART).setup.options).toMatchObject({ items: true, memory_aid: true });
});

test("a preset keeps the people, however many, and fills its grid with bots", () => {
  const three = { ...SUPER_KART, rivals: 2 };
  const crowd = [..."ABCD"].map(person);
  expect(tableFor(three).seats).toMatchObject([person("You"), BOT, BOT]);
  expect(tableFor(three, [{ type: "legend" }, person("Ada")]).seats).toEqual([person("Ada"), BOT, BOT]);
  expect(tableFor(three, crowd).seats).toEqual(crowd);
});

test("going online opens the bots' seats and asks for a real name, and coming back undoes that", () => {
  const local = tableFor({ ...SUPER_KART, rivals: 1 });
  const online = withFriends(local);
  expect(online.seats).toMatchObject([person(""), { type: "open" }]);
  expect(atOneScreen({ ...online, setup: { ...online.setup, clock: 30 } })).toEqual(local);
});

test("the form opens as it was last used, less a track that has gone and names that show as nothing", () => {
  const { setup } = tableFor({
    ...SUPER_KART,
    programme: { type: "race", track: "gone" },
    options: { laps: 7 },
  });
  remember({ setup, seats: [person("Ada"), person("\u200b ")] });
  expect(firstDraft(undefined, TRACKS)).toMatchObject({
    setup: { programme: { track: "baby-park" }, options: { laps: 7 } },
    seats: [person("Ada"), person("Player 2")],
  });
});

test("a preset in the address takes only the people from last time", () => {
  remember(tableFor(SUPER_KART, [person("Ada")]));
  expect(firstDraft("first-race", TRACKS)).toMatchObject({
    setup: { programme: { track: "usa" }, options: { laps: 1, items: false } },
    seats: [person("Ada"), BOT, BOT],
  });
});
