// A variant lists only what differs. These read a key over the published value, and write one only if it differs.

import { catalog, isPublished } from "../../api/catalog";
import { isSame } from "../../browser/same";
import type { ItemInfo } from "../../generated/ItemInfo";
import type { ItemMix } from "../../generated/ItemMix";
import type { Numbers } from "../../generated/Numbers";
import type { Options } from "../../generated/Options";
import type { Variant } from "../../generated/Variant";

/** All of an item that a variant can set. */
export type ItemKeys = Omit<ItemInfo, "id" | "title" | "sentences">;

const BLANK_ITEM: ItemKeys = {
  name: "",
  text: "",
  icon: null,
  colour: null,
  a: 0,
  b: 0,
  shield: null,
  uses: 1,
  aim: null,
  within: null,
  hit: 0,
  hit_heat: 0,
  hit_stress: 0,
  pierces: false,
  bonus: 0,
  up_to: false,
  shortcut: false,
  cooldown: 0,
  limit: 0,
  powers: [],
  collect: null,
};

type Written = Record<string, unknown>;

/** `false` and `"none"` take off a key that is no switch. */
function read<T extends object>(usual: T, written: Written = {}): T {
  const entry = ([key, value]: [string, unknown]): [string, unknown] => {
    if (!(key in written)) return [key, value];
    const isOff =
      typeof value !== "boolean" &&
      !["name", "text", "icon"].includes(key) &&
      (written[key] === false || written[key] === "none");
    return [key, isOff ? null : written[key]];
  };
  return Object.fromEntries(Object.entries(usual).map(entry)) as T;
}

function write<Keys extends Written>(usual: object, written: Keys, change: object): Keys {
  const entries = Object.entries({ ...written, ...change });
  const differing = entries.filter(([key, value]) => !isSame(value, (usual as Written)[key]));
  return Object.fromEntries(differing.map(([key, value]) => [key, value ?? false])) as Keys;
}

function usualItem(id: string): ItemKeys {
  const published = catalog.items.find((item) => item.id === id);
  return { ...read(BLANK_ITEM, published), name: "", text: "" };
}

/** The published ones, and then the variant's own. */
export const itemIds = ({ items }: Variant): string[] => [
  ...new Set([...catalog.items.map(({ id }) => id), ...Object.keys(items)]),
];

export const itemKeys = (variant: Variant, id: string): ItemKeys => read(usualItem(id), variant.items[id]);

/** Enough to draw an item without asking the server. */
export type Looks = Pick<ItemInfo, "id" | "title" | "icon" | "colour">;

export function looksOf(variant: Variant, id: string): Looks {
  const { name, icon, colour } = itemKeys(variant, id);
  const published = catalog.items.find((item) => item.id === id)?.title;
  if (published && !name.trim()) return { id, title: published, icon, colour };
  const text = name.trim() || id.replace(/^./, (first) => first.toUpperCase()).replaceAll("-", " ");
  return { id, title: { code: "verbatim", values: { text } }, icon, colour };
}

export const numbersOf = ({ rules }: Variant): Numbers => read(catalog.numbers, rules);

export function optionsOf({ rules }: Variant): Options {
  const options = read(catalog.options, rules);
  return rules.garage === true ? { ...options, garage: { decks: "both", deal: "draft" } } : options;
}

export function withRules(variant: Variant, change: Partial<Options & Numbers>): Variant {
  return { ...variant, rules: write({ ...catalog.options, ...catalog.numbers }, variant.rules, change) };
}

/** An own item goes, and a published one is as it was. */
export function withoutItem(variant: Variant, id: string): Variant {
  const { [id]: _, ...items } = variant.items;
  return { ...variant, items };
}

export function withItem(variant: Variant, id: string, change: Partial<ItemKeys>): Variant {
  const keys = write(usualItem(id), variant.items[id] ?? {}, change);
  if (isPublished(id) && Object.keys(keys).length === 0) return withoutItem(variant, id);
  return { ...variant, items: { ...variant.items, [id]: keys } };
}

export function countsOf(variant: Variant): ItemMix {
  return Object.fromEntries(
    itemIds(variant).map((id) => {
      const { a, b } = itemKeys(variant, id);
      return [id, { a, b }];
    }),
  );
}

/** An item that `mix` leaves out has none. */
export function withCounts(variant: Variant, mix: ItemMix): Variant {
  return itemIds(variant).reduce((next, id) => withItem(next, id, { a: 0, b: 0, ...mix[id] }), variant);
}

/** The same game, with its counts on its items and not in `item_mix`. */
export function withoutMix(variant: Variant): Variant {
  const mix = optionsOf(variant).item_mix;
  return mix ? withCounts(withRules(variant, { item_mix: null }), mix) : variant;
}
