import type { JSX } from "preact";
import { catalog } from "../api/catalog";
import { ItemIcon } from "../art/items";
import type { ItemMix } from "../generated/ItemMix";
import type { NamedMix } from "../generated/NamedMix";
import { percent, say, t } from "../messages";
import { ItemCounts, standardMix } from "../setup/ItemCounts";
import { SUPER_KART, tableFor } from "../setup/presets";
import { useStart } from "../setup/useStart";
import { Interlude } from "../shell/Interlude";
import { Action, EditorBar, NameField, save } from "./EditorBar";
import { download } from "./files";
import type { Craft, Keeper } from "./keeping/keeper";
import { useKeeper } from "./keeping/useKeeper";
import "./workshop.css";

const MIXES: Craft<NamedMix> = {
  kind: "mix",
  fromSaved: (design) => design as NamedMix,
  toSaved: (work) => work,
};

export default function MixScreen({ id }: { id: string }): JSX.Element {
  const { keeper, problem } = useKeeper(MIXES, id, async () => ({
    name: t("workshop-new-mix"),
    mix: standardMix(catalog.items),
  }));
  return keeper ? <MixEditor keeper={keeper} /> : <Interlude problem={problem} />;
}

/** The tokens of one pile, laid out, with each item's share of it. */
function Pile({ mix, set }: { mix: ItemMix; set: "a" | "b" }): JSX.Element {
  const title = t(`workshop-pile-${set}`);
  const held = catalog.items.map(({ id, title }) => ({ id, name: say(title), amount: mix[id]?.[set] ?? 0 }));
  const total = held.reduce((sum, { amount }) => sum + amount, 0);
  const most = Math.max(...held.map(({ amount }) => amount));
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {total === 0 && <p class="problem">{t("workshop-pile-empty")}</p>}
      <ul class="shares">
        {held
          .filter(({ amount }) => amount > 0)
          .sort((a, b) => b.amount - a.amount)
          .map(({ id, name, amount }) => (
            <li key={id}>
              <ItemIcon item={id} />
              <span>{name}</span>
              <i style={{ width: `${(100 * amount) / most}%` }} />
              <b>{percent(amount / total)}</b>
            </li>
          ))}
      </ul>
    </section>
  );
}

function MixEditor({ keeper }: { keeper: Keeper<NamedMix> }): JSX.Element {
  const { draft } = keeper;
  const { name, mix } = draft.work.value;
  const { start } = useStart();
  const race = async (): Promise<void> => {
    await save(keeper);
    const options = { ...SUPER_KART.options, item_mix: draft.work.value.mix };
    await start(tableFor({ ...SUPER_KART, options }));
  };
  return (
    <>
      <EditorBar keeper={keeper} />
      <main class="page mix-editor">
        <section class="panel stack" aria-label={t("workshop-counts")}>
          <NameField name={name} onInput={(typed) => draft.change({ name: typed, mix }, "name")} />
          <ItemCounts
            items={catalog.items}
            mix={mix}
            onChange={(changed) => draft.change({ name, mix: changed })}
          />
          <button
            type="button"
            class="button quiet"
            onClick={() => draft.change({ name, mix: standardMix(catalog.items) })}
          >
            {t("workshop-standard-counts")}
          </button>
        </section>
        <div class="stack">
          <Pile mix={mix} set="a" />
          <Pile mix={mix} set="b" />
        </div>
        <div class="panel editor-actions">
          <Action glyph="save" label={t("ui-save")} act={() => save(keeper)} />
          <Action
            glyph="download"
            label={t("ui-download")}
            act={() => download("/workshop/export-mix", mix, name, "toml")}
          />
          <Action glyph="flag" label={t("workshop-race")} primary act={race} />
        </div>
      </main>
    </>
  );
}
