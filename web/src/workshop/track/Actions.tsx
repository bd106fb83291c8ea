import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { catalog } from "../../api/catalog";
import type { ItemMix } from "../../generated/ItemMix";
import type { Options } from "../../generated/Options";
import type { Paper } from "../../generated/Paper";
import type { PrintOrder } from "../../generated/PrintOrder";
import type { TrackSpec } from "../../generated/TrackSpec";
import { PlaytestButton } from "../../playtest/PlaytestButton";
import { SUPER_KART, tableFor } from "../../setup/presets";
import { SavedMixes } from "../../setup/SavedMixes";
import { useStart } from "../../setup/useStart";
import { Dialog } from "../../ui/Dialog";
import { Segments } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import { Action, save } from "../EditorBar";
import { download } from "../files";
import type { EditorState } from "./editorState";

const RULES = [
  [false, "Classic"],
  [true, "Super Kart"],
] as const;

const PAPERS: [Paper, string][] = [
  ["a4", "A4"],
  ["letter", "Letter"],
  ["a3", "A3"],
  ["single", "One sheet"],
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
        label="Rules"
        help="To playtest, race and print with."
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
    <Dialog title="Print and play" onClose={props.onClose}>
      <p>
        The board at true size, with a map for putting the sheets together. Super Kart adds item and shortcut
        tokens, a lap counter and a guide. Print at 100%, not “fit to page”.
      </p>
      <Segments
        label="Paper"
        help="One sheet is for a print shop."
        choices={PAPERS}
        value={paper}
        onChange={setPaper}
      />
      <TrialFields {...props} />
      {problem && (
        <p class="problem" role="alert">
          {problem}
        </p>
      )}
      <Action glyph="download" label="Download the PDF" primary act={print} />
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
      aria-label="Actions"
      disabled={draft.work.value.sketch !== undefined}
    >
      <Action glyph="save" label="Save" act={() => save(keeper)} />
      <Action
        glyph="download"
        label="Download"
        act={() => download("/workshop/export", spec.value, spec.value.name, "toml")}
      />
      <button type="button" class="button" onClick={() => setPrinting(true)}>
        <Glyph name="printer" />
        Print
      </button>
      <PlaytestButton track={spec.value} options={options} />
      <Action glyph="flag" label="Race" primary act={race} />
      {printing && <PrintDialog {...props} onClose={() => setPrinting(false)} />}
    </fieldset>
  );
}
