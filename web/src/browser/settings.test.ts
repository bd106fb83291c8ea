import { expect, test, vi } from "vitest";

async function opened(stored: object) {
  localStorage.setItem("heatkart.settings.v1", JSON.stringify(stored));
  vi.resetModules();
  return import("./settings");
}

test("settings without a volume, as release 0.1.0 stored them, are as loud or as silent as they were", async () => {
  expect((await opened({ sound: true })).loudness.value).toBe(1);
  const { loudness, changeSettings } = await opened({ sound: false });
  expect(loudness.value).toBe(0);
  changeSettings({ sound: true });
  expect(loudness.value).toBe(1);
});

test("a volume is obeyed, and a damaged one neither deafens nor breaks", async () => {
  const at = async (volume: unknown) => (await opened({ volume })).loudness.value;
  expect([await at(35), await at(0), await at("loud")]).toEqual([0.25, 0, 0]);
  expect(await at(9000)).toBe(await at(100));
});
