import { expect, test, vi } from "vitest";
import { ofMix, PLAIN } from "./beginnings";
import { itemKeys, optionsOf, withItem, withoutMix, withRules } from "./keys";

vi.mock("../../api/catalog", () => ({
  isPublished: (id: string) => ["horn", "ink"].includes(id),
  catalog: {
    options: { items: false, spin_boost: false, shortcuts: false, item_mix: null, laps: null, garage: null },
    numbers: { hand_size: 7 },
    items: [
      { id: "horn", name: "Horn", a: 2, b: 2, shield: "cracked", within: 1 },
      { id: "ink", name: "Ink", a: 0, b: 3 },
    ],
  },
}));

test("only what differs is written, and a key is taken off with false", () => {
  const changed = withItem(PLAIN, "horn", { within: null, a: 2, hit: 3 });
  expect(changed.items).toEqual({ horn: { within: false, hit: 3 } });
  expect(itemKeys(changed, "horn")).toMatchObject({ within: null, shield: "cracked", name: "" });
  expect(withItem(changed, "horn", { within: 1, hit: 0 })).toEqual(PLAIN);
  expect(withItem(PLAIN, "dud", {}).items).toEqual({ dud: {} });
  expect(withRules(withRules(PLAIN, { hand_size: 8, laps: 3 }), { laps: null }).rules).toEqual({
    hand_size: 8,
  });
});

test("a file's other spellings read the same", () => {
  const variant = {
    ...PLAIN,
    rules: { garage: true, laps: false },
    items: { horn: { shield: "none", name: "none" } },
  };
  expect(optionsOf(variant)).toMatchObject({ garage: { decks: "both" }, laps: null });
  expect(itemKeys(variant, "horn")).toMatchObject({ shield: null, name: "none" });
});

test("an item that a mix leaves out has counts of 0", () => {
  const { rules, items } = withoutMix(ofMix("Loud", { horn: { a: 9, b: 2 } }));
  expect(items).toEqual({ horn: { a: 9 }, ink: { b: 0 } });
  expect(rules).not.toHaveProperty("item_mix");
});
