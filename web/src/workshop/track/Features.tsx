import type { JSX } from "preact";
import type { Shortcut } from "../../generated/Shortcut";
import type { GlyphName } from "../../ui/Glyph";
import type { EditorState } from "./editorState";
import { newShortcut, type Range, roomiest, shortcutFrom } from "./edits";
import { placed } from "./Faults";
import { Cell, MOST, Part, Remove } from "./rows";

const LAST_SPACE = MOST.length - 1;

export function ItemBoxes({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const boxes = spec.item_boxes;
  const set = (item_boxes: number[]): void => editor.edit({ ...spec, item_boxes });
  return (
    <Part
      title="Item boxes"
      glyph="box"
      noun="item boxes"
      onAdd={() => set([...boxes, roomiest(boxes, spec.length)])}
    >
      {boxes.length === 0 && (
        <small class="muted">With none, a race with items puts some in each long sector.</small>
      )}
      <ul class="rows pairs">
        {boxes.map((space, index) => (
          <li key={index} class="cells" {...placed(editor, "item_boxes", index)}>
            <Cell
              caption="Space"
              of={`item box ${index + 1}`}
              max={LAST_SPACE}
              value={space}
              onChange={(moved) => set(boxes.with(index, moved))}
            />
            <Remove what={`item box ${index + 1}`} onClick={() => set(boxes.toSpliced(index, 1))} />
          </li>
        ))}
      </ul>
    </Part>
  );
}

export function Shortcuts({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const set = (shortcuts: Shortcut[]): void => editor.edit({ ...spec, shortcuts });
  const add = (): void => {
    const options = spec.corners.map(({ at }) => shortcutFrom(spec, at - 3));
    const free = options.find(({ exit }) => spec.shortcuts.every((other) => other.exit !== exit));
    set([...spec.shortcuts, free ?? shortcutFrom(spec, 1)]);
  };
  return (
    <Part title="Shortcuts" glyph="shortcut" noun="a shortcut" onAdd={add}>
      <ul class="rows">
        {spec.shortcuts.map(({ entry, exit }, index) => {
          const [name, first, size] = [`shortcut ${index + 1}`, entry[0] ?? 0, entry.length];
          const put = (shortcut: Shortcut): void => set(spec.shortcuts.with(index, shortcut));
          // A first entry that is off the track stays as it was typed, to be shown as a fault.
          const enter = (from: number, spaces: number): void =>
            put({ ...newShortcut(from, spaces, 0, from < spec.length ? spec.length : from + spaces), exit });
          return (
            <li key={index} class="cells" {...placed(editor, "shortcuts", index)}>
              <Cell
                caption="First entry"
                of={name}
                max={LAST_SPACE}
                value={first}
                onChange={(from) => enter(from, size)}
              />
              <Cell
                caption="Entry spaces"
                of={name}
                min={1}
                max={MOST.entries}
                value={size}
                onChange={(spaces) => enter(first, spaces)}
              />
              <Cell
                caption="Exit"
                of={name}
                max={LAST_SPACE}
                value={exit}
                onChange={(moved) => put({ entry, exit: moved })}
              />
              <Remove what={name} onClick={() => set(spec.shortcuts.toSpliced(index, 1))} />
            </li>
          );
        })}
      </ul>
    </Part>
  );
}

interface StretchesProps {
  editor: EditorState;
  of: "flooded" | "tunnels";
  title: string;
  glyph: GlyphName;
  noun: string;
}

export function Stretches({ editor, of: key, title, glyph, noun }: StretchesProps): JSX.Element {
  const spec = editor.spec.value;
  const set = (ranges: Range[]): void => editor.edit({ ...spec, [key]: ranges });
  const add = (): void => {
    const first = roomiest([0, ...spec.flooded.flat(), ...spec.tunnels.flat()], spec.length);
    set([...spec[key], [first, Math.min(first + 3, spec.length - 1)]]);
  };
  return (
    <Part title={title} glyph={glyph} noun={`a ${noun}`} onAdd={add}>
      <ul class="rows">
        {spec[key].map(([first, last], index) => {
          const name = `${noun} ${index + 1}`;
          const put = (range: Range): void => set(spec[key].with(index, range));
          return (
            <li key={index} class="cells" {...placed(editor, key, index)}>
              <Cell
                caption="First space"
                of={name}
                max={LAST_SPACE}
                value={first}
                onChange={(space) => put([space, last])}
              />
              <Cell
                caption="Last space"
                of={name}
                max={LAST_SPACE}
                value={last}
                onChange={(space) => put([first, space])}
              />
              <Remove what={name} onClick={() => set(spec[key].toSpliced(index, 1))} />
            </li>
          );
        })}
      </ul>
    </Part>
  );
}
