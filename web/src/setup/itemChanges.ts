import { catalog } from "../api/catalog";
import { isSame } from "../browser/same";
import type { ItemCount } from "../generated/ItemCount";
import type { ItemInfo } from "../generated/ItemInfo";
import { countOf } from "../guide/items";
import type { Rules } from "../guide/rules";

export interface ItemChange {
  item: ItemInfo;
  count: ItemCount;
  /** The published item of the same id. */
  was?: ItemInfo;
  kind: "new" | "changed" | "recounted" | "removed" | "same";
}

const apartFromCounts = (item: ItemInfo): ItemInfo => ({ ...item, a: 0, b: 0 });

/** How each item stands beside the published game. */
export function itemChanges({ items, options }: Rules): ItemChange[] {
  return items.map((item) => {
    const [count, was] = [countOf(item, options), catalog.items.find(({ id }) => id === item.id)];
    const kind = (): ItemChange["kind"] => {
      if (!was) return "new";
      if (count.a + count.b === 0) return "removed";
      if (!isSame(apartFromCounts(item), apartFromCounts(was))) return "changed";
      return count.a === was.a && count.b === was.b ? "same" : "recounted";
    };
    return { item, count, was, kind: kind() };
  });
}
