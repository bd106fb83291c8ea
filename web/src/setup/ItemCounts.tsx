import type { ComponentChildren, JSX } from "preact";
import { limits } from "../api/catalog";
import { ItemIcon } from "../art/items";
import type { ItemInfo } from "../generated/ItemInfo";
import type { ItemMix } from "../generated/ItemMix";
import { say, t } from "../messages";
import { Stepper } from "../ui/fields";

const SETS = ["a", "b"] as const;

export function standardMix(items: ItemInfo[]): ItemMix {
  return Object.fromEntries(items.map(({ id, a, b }) => [id, { a, b }]));
}

interface ItemCountsProps {
  items: Pick<ItemInfo, "id" | "title" | "icon" | "colour">[];
  mix: ItemMix;
  /** What heads an item's row, in place of its picture and name. */
  heading?: (id: string) => ComponentChildren;
  onChange: (mix: ItemMix) => void;
}

/** How many of each item the two piles hold. */
export function ItemCounts({ items, mix, heading, onChange }: ItemCountsProps): JSX.Element {
  return (
    <table class="table item-counts">
      <thead>
        <tr>
          <th scope="col">{t("setup-item")}</th>
          {SETS.map((set) => (
            <th key={set} scope="col">
              {t(`setup-set-${set}`, {
                total: Object.values(mix).reduce((sum, counts) => sum + (counts?.[set] ?? 0), 0),
              })}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {items.map((item) => {
          const [id, name] = [item.id, say(item.title)];
          const counts = mix[id] ?? { a: 0, b: 0 };
          return (
            <tr key={id}>
              <th scope="row">
                {heading?.(id) ?? (
                  <>
                    <ItemIcon item={item} /> {name}
                  </>
                )}
              </th>
              {SETS.map((set) => (
                <td key={set}>
                  <Stepper
                    label={t(`setup-set-${set}.item`, { item: name })}
                    min={0}
                    max={limits.item_count}
                    value={counts[set]}
                    onChange={(amount) => onChange({ ...mix, [id]: { ...counts, [set]: amount } })}
                  />
                </td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
