import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Corner } from "../../generated/Corner";
import { Field, Segments, Stepper, Switch } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import type { EditorState } from "./editorState";
import { changeCorner, inOrder, newCorner, renumberCorner, roomiest, withoutCorners } from "./edits";
import { placed } from "./Faults";
import { Cell, MOST, Part, Remove } from "./rows";

const SIDES = [
  ["left", "Left"],
  ["right", "Right"],
] as const;

const REACHES = [
  ["aggressive", "Aggressive from", "This near, an aggressive Legend may cross two corners."],
  ["very_aggressive", "Very aggressive from", "This near, it may cross three."],
] as const;

interface RowProps {
  editor: EditorState;
  corner: Corner;
  index: number;
}

function Details({ editor, corner, index }: RowProps): JSX.Element {
  const spec = editor.spec.value;
  const set = (change: Partial<Corner>): void => editor.edit(changeCorner(spec, index, change));
  const usualLine = editor.checked.value?.inspection.legend_lines[corner.at] ?? 0;
  const setPress = (on: boolean): void => {
    const others = spec.press_corners.filter((at) => at !== corner.at);
    editor.edit({ ...spec, press_corners: on ? [...others, corner.at] : others });
  };
  return (
    <div class="stack dependent">
      <Segments
        label="Turns"
        help="The race line’s side from here on."
        choices={SIDES}
        value={corner.line}
        onChange={(line) => set({ line })}
      />
      <Switch
        label="Second line of a chicane"
        value={corner.chicane}
        onChange={(chicane) => set({ chicane })}
      />
      <Switch
        label="Press corner"
        help="With none chosen, they are the corners in order."
        value={spec.press_corners.includes(corner.at)}
        onChange={setPress}
      />
      <Switch
        label="Own Legends line"
        help="Otherwise it goes where printed tracks have it."
        value={corner.legend_line !== undefined}
        onChange={(own) => set({ legend_line: own ? usualLine : undefined })}
      />
      {corner.legend_line !== undefined && (
        <Field label="Legends line" help="The first space after it.">
          <Stepper
            label="Legends line"
            min={0}
            max={MOST.length - 1}
            value={corner.legend_line}
            onChange={(legend_line) => set({ legend_line })}
          />
        </Field>
      )}
      {REACHES.map(([key, label, help]) => (
        <Field key={key} label={label} help={help}>
          <Stepper
            label={label}
            min={0}
            max={MOST.limit}
            value={corner[key]}
            onChange={(reach) => set({ [key]: reach })}
          />
        </Field>
      ))}
    </div>
  );
}

function Row(props: RowProps): JSX.Element {
  const { editor, corner, index } = props;
  const [open, setOpen] = useState(false);
  const [spec, name] = [editor.spec.value, `corner ${index + 1}`];
  return (
    <li {...placed(editor, "corners", index)}>
      <div class="cells">
        <span class={corner.chicane ? "corner-number second" : "corner-number"}>{index + 1}</span>
        <Cell
          caption="Space"
          of={name}
          max={MOST.length - 1}
          value={corner.at}
          onChange={(at) => editor.edit(renumberCorner(spec, index, at))}
        />
        <Cell
          caption="Limit"
          of={name}
          min={1}
          max={MOST.limit}
          value={corner.limit}
          onChange={(limit) => editor.edit(changeCorner(spec, index, { limit }))}
        />
        <button
          type="button"
          class="button quiet"
          aria-label={`More about ${name}`}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Glyph name="settings" />
        </button>
        <Remove what={name} onClick={() => editor.edit(withoutCorners(spec, (other) => other === corner))} />
      </div>
      {open && <Details {...props} />}
    </li>
  );
}

export function Corners({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const add = (): void => {
    const at = roomiest(
      spec.corners.map((corner) => corner.at),
      spec.length,
    );
    editor.edit(inOrder({ ...spec, corners: [...spec.corners, newCorner(at, 4)] }));
  };
  // Sorting as numbers are typed would swap the rows under the typist.
  const isSorted = inOrder(spec).corners.every((corner, index) => corner === spec.corners[index]);
  return (
    <Part title="Corners" glyph="corner" noun="a corner" onAdd={add}>
      <small class="muted">
        A corner’s space is the first after its line. Space 0 follows the start line.
      </small>
      <ol class="rows">
        {spec.corners.map((corner, index) => (
          <Row key={index} editor={editor} corner={corner} index={index} />
        ))}
      </ol>
      {!isSorted && (
        <button type="button" class="button" onClick={() => editor.edit(inOrder(spec))}>
          Put them in driving order
        </button>
      )}
    </Part>
  );
}
