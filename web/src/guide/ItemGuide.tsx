import type { JSX } from "preact";
import { catalog } from "../api/catalog";
import { Icon } from "../art/Icon";
import { ItemArt, ShieldArt } from "../art/items";
import { isSame } from "../browser/same";
import type { ItemInfo } from "../generated/ItemInfo";
import { either, say, t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Entry } from "./Entry";
import { countOf, inPlay, itemText, mention } from "./items";
import { figures, type Rules } from "./rules";

const isAsPrinted = (item: ItemInfo): boolean => catalog.items.some((printed) => isSame(printed, item));

export function ItemGuide({ rules, onClose }: { rules: Rules; onClose: () => void }): JSX.Element {
  const { options } = rules;
  // What a variant has added or changed is what its players look for.
  const items = inPlay(rules, options).toSorted((a, b) => Number(isAsPrinted(a)) - Number(isAsPrinted(b)));
  const piercing = items.flatMap((item) => (item.pierces ? mention(item) : []));
  const shields = (["cracked", "star"] as const).filter((kind) =>
    items.some(({ shield }) => shield === kind),
  );
  return (
    <Dialog title={t("item-guide")} wide onClose={onClose}>
      <p>
        {t("item-guide.text", figures(rules))}{" "}
        {!options.item_mix && rules.items.every(isAsPrinted)
          ? t("item-guide-published")
          : t("item-guide-own")}
      </p>
      <ul class="guide">
        {items.map((item) => {
          const { a, b } = countOf(item, options);
          const title = (
            <>
              {say(item.title)}
              {item.shield && (
                <Icon label={t(`shield-${item.shield}`)}>
                  <ShieldArt shield={item.shield} />
                </Icon>
              )}
              <span class="guide-aside">{t("item-guide-counts", { a, b })}</span>
            </>
          );
          return (
            <Entry key={item.id} art={<ItemArt item={item} />} title={title}>
              {itemText(item)}
            </Entry>
          );
        })}
        {shields.map((shield) => (
          <Entry key={shield} art={<ShieldArt shield={shield} />} title={t(`shield-${shield}`)}>
            {t(`shield-${shield}.text`, { piercing: either(piercing), count: piercing.length })}
          </Entry>
        ))}
      </ul>
    </Dialog>
  );
}
