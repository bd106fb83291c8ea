import type { JSX } from "preact";
import type { Shortcut } from "../../generated/Shortcut";
import { t } from "../../messages";
import type { EditorState } from "./editorState";
import { newShortcut, roomiest, shortcutFrom } from "./edits";
import { placed } from "./Faults";
import { Cell, lastSpace, MOST, Part, Remove } from "./rows";

export function ItemBoxes({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const boxes = spec.item_boxes;
  const set = (item_boxes: number[]): void => editor.edit({ ...spec, item_boxes });
  return (
    <Part part="boxes" glyph="box" onAdd={() => set([...boxes, roomiest(boxes, spec.length)])}>
      {boxes.length === 0 && <small class="muted">{t("editor-part-boxes.help")}</small>}
      <ul class="rows pairs">
        {boxes.map((space, index) => (
          <li key={index} class="cells" {...placed(editor, "item_boxes", index)}>
            <Cell
              code="editor-field-box-space"
              row={index}
              max={lastSpace()}
              value={space}
              onChange={(moved) => set(boxes.with(index, moved))}
            />
            <Remove part="boxes" row={index} onClick={() => set(boxes.toSpliced(index, 1))} />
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
    <Part part="shortcuts" glyph="shortcut" onAdd={add}>
      <ul class="rows">
        {spec.shortcuts.map(({ entry, exit }, index) => {
          const [first, size] = [entry[0] ?? 0, entry.length];
          const put = (shortcut: Shortcut): void => set(spec.shortcuts.with(index, shortcut));
          // A first entry that is off the track stays as it was typed, to be shown as a fault.
          const enter = (from: number, spaces: number): void =>
            put({ ...newShortcut(from, spaces, 0, from < spec.length ? spec.length : from + spaces), exit });
          return (
            <li key={index} class="cells" {...placed(editor, "shortcuts", index)}>
              <Cell
                code="editor-field-shortcut-first"
                row={index}
                max={lastSpace()}
                value={first}
                onChange={(from) => enter(from, size)}
              />
              <Cell
                code="editor-field-shortcut-entries"
                row={index}
                min={1}
                max={MOST.entries}
                value={size}
                onChange={(spaces) => enter(first, spaces)}
              />
              <Cell
                code="editor-field-shortcut-exit"
                row={index}
                max={lastSpace()}
                value={exit}
                onChange={(moved) => put({ entry, exit: moved })}
              />
              <Remove part="shortcuts" row={index} onClick={() => set(spec.shortcuts.toSpliced(index, 1))} />
            </li>
          );
        })}
      </ul>
    </Part>
  );
}
