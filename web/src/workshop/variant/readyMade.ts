import type { Variant } from "../../generated/Variant";
import { t } from "../../messages";
import { type ItemKeys, itemIds, withItem } from "./keys";

/** Items to start from, by the id that each would like. */
export const READY_MADE: Record<string, Partial<ItemKeys>> = {
  bomb: { icon: "bomb", colour: "#d9480f", a: 1, b: 3, aim: "all", within: 2, hit: 2 },
  "triple-mushroom": { icon: "mushroom", colour: "#f2b705", b: 2, uses: 3, bonus: 2, shortcut: true },
  boomerang: { icon: "boomerang", colour: "#1f7fe0", a: 1, b: 3, uses: 3, aim: "ahead", within: 6, hit: 1 },
  feather: { icon: "feather", colour: "#12a594", a: 3, b: 2, limit: 2, shortcut: true },
  "oil-slick": {
    icon: "oil",
    colour: "#6d4fc4",
    a: 4,
    b: 1,
    aim: "behind",
    within: 4,
    hit: 1,
    hit_stress: 1,
  },
  "ice-pack": { icon: "snowflake", colour: "#35aee2", a: 2, b: 2, cooldown: 2, shield: "cracked" },
  "new-item": { icon: "question", colour: "#7a7f96", a: 1, b: 2 },
};

export const readyName = (id: string): string => t(`ready-${id}`);

/** The variant with one more item, and that item's id. */
export function withReadyMade(variant: Variant, wanted: string): [Variant, string] {
  const taken = itemIds(variant);
  let [id, name] = [wanted, readyName(wanted)];
  for (let number = 2; taken.includes(id); number++)
    [id, name] = [`${wanted}-${number}`, `${readyName(wanted)} ${number}`];
  return [withItem(variant, id, { ...READY_MADE[wanted], name }), id];
}
