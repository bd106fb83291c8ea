import type { JSX } from "preact";
import { useLocation } from "preact-iso";
import { catalog } from "../api/catalog";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { ItemIcon } from "../art/items";
import type { ItemMix } from "../generated/ItemMix";
import type { MixInfo } from "../generated/MixInfo";
import type { NamedMix } from "../generated/NamedMix";
import { ItemCounts, standardMix } from "../setup/ItemCounts";
import { SUPER_KART, tableFor } from "../setup/presets";
import { useStart } from "../setup/useStart";
import { Interlude } from "../shell/Interlude";
import { percent } from "../ui/words";
import { Draft, mixDrafts } from "./drafts";
import { Action, EditorBar, NameField, useSave } from "./EditorBar";
import { download } from "./files";
import "./workshop.css";

async function open(id: string, isNew: boolean): Promise<Draft<NamedMix>> {
  const unsaved = mixDrafts.get(id) ?? (isNew ? { name: "My mix", mix: standardMix() } : undefined);
  if (unsaved) return new Draft(mixDrafts, id, unsaved, false);
  const saved = (await request<MixInfo[]>("GET", "/mixes")).find((mix) => mix.id === id);
  if (!saved) throw new Error("You have no such item mix. It may have been deleted.");
  return new Draft(mixDrafts, id, { name: saved.name, mix: saved.mix }, true);
}

export default function MixScreen({ id }: { id: string }): JSX.Element {
  const { query } = useLocation();
  const { value: draft, problem } = useAnswer(id, () => open(id, query.from === "standard"));
  return draft ? <MixEditor draft={draft} /> : <Interlude problem={problem} />;
}

/** The tokens of one pile, laid out, with each item's share of it. */
function Pile({ mix, set, title }: { mix: ItemMix; set: "a" | "b"; title: string }): JSX.Element {
  const held = catalog.items.map(({ id, name }) => ({ id, name, amount: mix[id]?.[set] ?? 0 }));
  const total = held.reduce((sum, { amount }) => sum + amount, 0);
  const most = Math.max(...held.map(({ amount }) => amount));
  return (
    <section class="panel stack" aria-label={title}>
      <h2>{title}</h2>
      {total === 0 && <p class="problem">This pile is empty.</p>}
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

function MixEditor({ draft }: { draft: Draft<NamedMix> }): JSX.Element {
  const { name, mix } = draft.work.value;
  const { start } = useStart();
  const save = useSave(draft, `/mixes/${draft.id}`, (work) => work);
  const race = async (): Promise<void> => {
    await save();
    const options = { ...SUPER_KART.options, item_mix: draft.work.value.mix };
    await start(tableFor({ ...SUPER_KART, options }));
  };
  return (
    <>
      <EditorBar draft={draft} title={name} save={save} />
      <main class="page mix-editor">
        <section class="panel stack" aria-label="Counts">
          <NameField name={name} onInput={(typed) => draft.change({ name: typed, mix }, "name")} />
          <ItemCounts mix={mix} onChange={(changed) => draft.change({ name, mix: changed })} />
          <button
            type="button"
            class="button quiet"
            onClick={() => draft.change({ name, mix: standardMix() })}
          >
            Back to the standard counts
          </button>
        </section>
        <div class="stack">
          <Pile mix={mix} set="a" title="Set A, for the leaders" />
          <Pile mix={mix} set="b" title="Set B, for those behind" />
        </div>
        <div class="panel editor-actions">
          <Action glyph="save" label="Save" act={save} />
          <Action
            glyph="download"
            label="Download"
            act={() => download("/workshop/export-mix", mix, name, "toml")}
          />
          <Action glyph="flag" label="Race" primary act={race} />
        </div>
      </main>
    </>
  );
}
