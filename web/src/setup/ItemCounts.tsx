import type { JSX } from "preact";
import { catalog } from "../api/catalog";
import { ItemIcon } from "../art/items";
import type { ItemMix } from "../generated/ItemMix";
import { t } from "../messages";
import { Stepper } from "../ui/fields";

const MOST_OF_A_KIND = 50;
const SETS = ["a", "b"] as const;

export function standardMix(): ItemMix {
  return Object.fromEntries(catalog.items.map(({ id, a, b }) => [id, { a, b }]));
}

/** How many of each item the two piles hold. */
export function ItemCounts({
  mix,
  onChange,
}: {
  mix: ItemMix;
  onChange: (mix: ItemMix) => void;
}): JSX.Element {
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
        {catalog.items.map(({ id, name }) => {
          const counts = mix[id] ?? { a: 0, b: 0 };
          return (
            <tr key={id}>
              <th scope="row">
                <ItemIcon item={id} /> {name}
              </th>
              {SETS.map((set) => (
                <td key={set}>
                  <Stepper
                    label={t(`setup-set-${set}.item`, { item: name })}
                    min={0}
                    max={MOST_OF_A_KIND}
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
