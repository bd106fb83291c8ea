import type { JSX } from "preact";
import type { Scenery } from "../../generated/Scenery";
import { FilePicker } from "../../ui/FilePicker";
import { Glyph } from "../../ui/Glyph";
import { complain } from "../../ui/notices";
import { NameField } from "../EditorBar";
import { decode, fitted, keepPicture, PAPER, removePicture } from "../keeping/pictures";
import type { EditorState } from "./editorState";
import { unpinned, withLength } from "./edits";
import { placed } from "./Faults";
import { Cell, MOST } from "./rows";
import { boundsOf, centreLine, smoothed, supple } from "./shape";

const COUNTS = [
  ["lanes", "Lanes", 1, MOST.lanes],
  ["laps", "Laps", 1, MOST.laps],
  ["heat", "Heat", 0, MOST.cards],
  ["stress", "Stress", 0, MOST.cards],
] as const;

const SCENERIES: Record<Scenery, string> = {
  meadow: "Meadow",
  funfair: "Funfair",
  desert: "Desert",
  lavender: "Lavender",
  vineyard: "Vineyard",
  blossom: "Blossom",
  jungle: "Jungle",
  tulips: "Tulips",
  orchard: "Orchard",
};

export function Basics({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  return (
    <section class="panel stack" aria-label="Basics">
      <div {...placed(editor, "name")}>
        <NameField name={spec.name} onInput={(name) => editor.edit({ ...spec, name }, "name")} />
      </div>
      <div class="counts">
        <div {...placed(editor, "length")}>
          <Cell
            caption="Spaces"
            min={5}
            max={MOST.length}
            value={spec.length}
            onChange={(length) => editor.edit(withLength(spec, length))}
          />
        </div>
        {COUNTS.map(([key, caption, min, max]) => (
          <div key={key} {...placed(editor, key)}>
            <Cell
              caption={caption}
              min={min}
              max={max}
              value={spec[key]}
              onChange={(amount) => editor.edit({ ...spec, [key]: amount })}
            />
          </div>
        ))}
        <label class="cell">
          <small>Scenery</small>
          <select
            class="input"
            value={spec.scenery ?? "meadow"}
            onChange={(event) => editor.edit({ ...spec, scenery: event.currentTarget.value as Scenery })}
          >
            {Object.entries(SCENERIES).map(([id, name]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
        </label>
      </div>
    </section>
  );
}

function Tracing({ editor }: { editor: EditorState }): JSX.Element {
  const { keeper, draft, pictureStrength } = editor;
  const tracing = keeper.tracing.value;
  const add = async (file: File): Promise<void> => {
    const [road, picture] = [draft.work.value.sketch ? null : editor.road.value, await decode(file)];
    const frame = fitted(picture, road ? boundsOf(centreLine(road)) : PAPER);
    await keeper.trace((id) => keepPicture(id, picture, frame));
  };
  if (!tracing) {
    return (
      <FilePicker class="button" accept="image/*" onPick={add}>
        Trace a picture
      </FilePicker>
    );
  }
  const remove = (): Promise<void> =>
    keeper.trace((id) => removePicture(id, tracing).then(() => null)).catch(complain);
  return (
    <div class="tracing">
      <label class="row">
        <b>Picture</b>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={pictureStrength.value}
          onInput={(event) => {
            pictureStrength.value = event.currentTarget.valueAsNumber;
          }}
        />
      </label>
      <button type="button" class="button quiet" aria-label="Remove the picture" onClick={remove}>
        <Glyph name="bin" />
      </button>
    </div>
  );
}

export function RoadPanel({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const { shape } = spec;
  const button = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
  return (
    <section class="panel stack" aria-label="Road" {...placed(editor, "shape")}>
      <h2>
        <Glyph name="move" /> Road
      </h2>
      <small class="muted">
        {shape
          ? "The road keeps this shape, whatever the numbers."
          : "The road follows the numbers, until you drag it or change a corner or a shortcut on the board."}
      </small>
      <div class="road-buttons">
        {shape &&
          button("Smooth it", () => editor.edit({ ...spec, shape: smoothed(supple(shape, spec.length)) }))}
        {shape?.some(({ at }) => at) && button("Even out the spaces", () => editor.edit(unpinned(spec)))}
        {shape && button("Follow the numbers", () => editor.edit({ ...spec, shape: undefined }))}
        {button("Draw a new road", () => editor.draw([]))}
        <Tracing editor={editor} />
      </div>
    </section>
  );
}
