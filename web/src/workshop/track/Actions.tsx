import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../../api/catalog";
import type { ItemMix } from "../../generated/ItemMix";
import type { Options } from "../../generated/Options";
import type { Paper } from "../../generated/Paper";
import type { PrintOrder } from "../../generated/PrintOrder";
import type { TrackSpec } from "../../generated/TrackSpec";
import { t } from "../../messages";
import { PlaytestButton } from "../../playtest/PlaytestButton";
import { SUPER_KART, tableFor } from "../../setup/presets";
import { SavedMixes } from "../../setup/SavedMixes";
import { useStart } from "../../setup/useStart";
import { Dialog } from "../../ui/Dialog";
import { labelled, Segments } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import { Action, save } from "../EditorBar";
import { download } from "../files";
import type { EditorState } from "./editorState";

const RULES = [
  [false, t("preset-classic")],
  [true, t("preset-super-kart")],
] as const;

const PAPERS: [Paper, string][] = [
  ["a4", t("editor-paper.a4")],
  ["letter", t("editor-paper.letter")],
  ["a3", t("editor-paper.a3")],
  ["single", t("editor-paper.single")],
];

/** The rules to try a track with. Until someone chooses, they are those that it has the spaces for. */
export interface Trial {
  kart?: boolean;
  mix: ItemMix | null;
}

function optionsFor(spec: TrackSpec, { kart, mix }: Trial): Options {
  const shortcuts = spec.shortcuts.length > 0;
  if (!(kart ?? (shortcuts || spec.item_boxes.length > 0))) return catalog.options;
  return { ...catalog.options, ...SUPER_KART.options, shortcuts, item_mix: mix };
}

interface TrialProps {
  editor: EditorState;
  trial: Trial;
  onChange: (trial: Trial) => void;
}

export function TrialFields({ editor, trial, onChange }: TrialProps): JSX.Element {
  const { items } = optionsFor(editor.spec.value, trial);
  return (
    <>
      <Segments
        {...labelled("editor-rules")}
        choices={RULES}
        value={items}
        onChange={(kart) => onChange({ ...trial, kart })}
      />
      {items && <SavedMixes mix={trial.mix} onChange={(mix) => onChange({ ...trial, mix })} />}
    </>
  );
}

function PrintDialog(props: TrialProps & { onClose: () => void }): JSX.Element {
  const [paper, setPaper] = useState<Paper>("a4");
  const track = props.editor.spec.value;
  const order: PrintOrder = { track, options: optionsFor(track, props.trial), paper };
  const [problem, setProblem] = useState<string | null>(null);
  // A toast would lie behind the dialog.
  const print = (): Promise<void> =>
    download("/workshop/print", order, track.name, "pdf").then(props.onClose, (error: Error) =>
      setProblem(error.message),
    );
  return (
    <Dialog title={t("editor-print.title")} onClose={props.onClose}>
      <p>{t("editor-print.text")}</p>
      <Segments {...labelled("editor-paper")} choices={PAPERS} value={paper} onChange={setPaper} />
      <TrialFields {...props} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Action glyph="download" label={t("editor-print.download")} primary act={print} />
    </Dialog>
  );
}

/** What can be done with the track. */
export function Actions(props: TrialProps): JSX.Element {
  const { keeper, draft, spec } = props.editor;
  const [printing, setPrinting] = useState(false);
  const { start } = useStart();
  const options = optionsFor(spec.value, props.trial);
  const race = async (): Promise<void> => {
    await save(keeper);
    await start(tableFor({ ...SUPER_KART, programme: { type: "race", track: keeper.id.value }, options }));
  };
  return (
    <fieldset
      class="panel editor-actions"
      aria-label={t("editor-actions")}
      disabled={draft.work.value.sketch !== undefined}
    >
      <Action glyph="save" label={t("ui-save")} act={() => save(keeper)} />
      <Action
        glyph="download"
        label={t("ui-download")}
        act={() => download("/workshop/export", spec.value, spec.value.name, "toml")}
      />
      <button type="button" class="button" onClick={() => setPrinting(true)}>
        <Glyph name="printer" />
        {t("editor-print")}
      </button>
      <PlaytestButton track={spec.value} options={options} />
      <Action glyph="flag" label={t("workshop-race")} primary act={race} />
      {printing && <PrintDialog {...props} onClose={() => setPrinting(false)} />}
    </fieldset>
  );
}
