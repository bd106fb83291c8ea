import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { limits } from "../../api/catalog";
import { ItemIcon } from "../../art/items";
import { itemText } from "../../guide/items";
import { say, t } from "../../messages";
import { ItemCounts } from "../../setup/ItemCounts";
import { itemChanges } from "../../setup/itemChanges";
import { Glyph } from "../../ui/Glyph";
import type { Editing } from "./editing";
import { ItemDialog } from "./ItemDialog";
import { countsOf, itemIds, looksOf, withCounts } from "./keys";
import { READY_MADE, readyName, withReadyMade } from "./readyMade";

/** Every item with its counts, and those that can be added. `children` stand beside the heading. */
export function ItemsPanel({
  editing,
  children,
}: {
  editing: Editing;
  children: ComponentChildren;
}): JSX.Element {
  const { variant, rules, change } = editing;
  const [open, setOpen] = useState<string>();
  const [ids, changes] = [itemIds(variant), itemChanges(rules)];
  const add = (wanted: string): void => {
    const [grown, id] = withReadyMade(variant, wanted);
    change(grown);
    setOpen(id);
  };
  const heading = (id: string): JSX.Element => {
    const [looks, known] = [looksOf(variant, id), changes.find(({ item }) => item.id === id)];
    return (
      <button
        type="button"
        class="item-opener"
        aria-label={t("variant-items.open", { item: looks.title })}
        onClick={() => setOpen(id)}
      >
        <ItemIcon item={looks} />
        <span>
          <b>{say(looks.title)}</b>{" "}
          {(known?.kind === "new" || known?.kind === "changed") && (
            <span class="chip">{t(`item-standing-${known.kind}`)}</span>
          )}
          <small class="muted">{known && itemText(known.item)}</small>
        </span>
        <Glyph name="pen" />
      </button>
    );
  };
  return (
    <section class="panel stack" aria-label={t("variant-items")}>
      <div class="field">
        <h2>
          <ItemIcon item="box" /> {t("variant-items")}
        </h2>
        {children}
      </div>
      <small class="muted">{t("variant-items.text")}</small>
      <ItemCounts
        items={ids.map((id) => looksOf(variant, id))}
        mix={countsOf(variant)}
        heading={heading}
        onChange={(mix) => change(withCounts(variant, mix))}
      />
      <h3 class="eyebrow">{t("variant-items.add")}</h3>
      <fieldset class="row" aria-label={t("variant-items.add")} disabled={ids.length >= limits.item_kinds}>
        {Object.entries(READY_MADE).map(([id, looks]) => (
          <button key={id} type="button" class="button" onClick={() => add(id)}>
            <ItemIcon item={{ id, ...looks }} />
            {readyName(id)}
          </button>
        ))}
      </fieldset>
      {ids.length >= limits.item_kinds && (
        <small class="muted">{t("variant-items.full", { most: limits.item_kinds })}</small>
      )}
      {open && ids.includes(open) && (
        <ItemDialog editing={editing} id={open} onClose={() => setOpen(undefined)} />
      )}
    </section>
  );
}
