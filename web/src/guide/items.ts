import type { Item } from "../generated/Item";
import type { ItemCount } from "../generated/ItemCount";
import type { ItemInfo } from "../generated/ItemInfo";
import type { Options } from "../generated/Options";
import type { Power } from "../generated/Power";
import { say, t } from "../messages";

/** A race, or anything else that has a ruleset's items. */
type WithItems = { items: ItemInfo[] };

export function itemOf({ items }: WithItems, item: Item): ItemInfo {
  const found = items.find(({ id }) => id === item);
  if (!found) throw new Error(`The ruleset has no “${item}”.`);
  return found;
}

/** The item that is banked, as coins are. */
export const collected = ({ items }: WithItems): ItemInfo | undefined => items.find(({ collect }) => collect);

export const withPower = ({ items }: WithItems, power: Power): ItemInfo | undefined =>
  items.find(({ powers }) => powers.includes(power));

export function countOf(item: ItemInfo, { item_mix }: Options): ItemCount {
  return item_mix ? (item_mix[item.id] ?? { a: 0, b: 0 }) : item;
}

/** The items that a race with these options can meet. */
export function inPlay(ruleset: WithItems, options: Options): ItemInfo[] {
  const gift = options.lapped_get_bullet && withPower(ruleset, "bullet");
  return ruleset.items.filter((item) => {
    const { a, b } = countOf(item, options);
    return a + b > 0 || item === gift;
  });
}

export const itemText = ({ sentences }: ItemInfo): string => sentences.map(say).join(" ");

/** An item in a sentence: "a red shell". Of one that is collected, `count` is a full slot unless given. */
export function mention({ title, collect }: ItemInfo, count = collect ?? 0): string {
  return t("item-mention", { title: title.code, name: title, count });
}
