import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Corner } from "../../generated/Corner";
import { t } from "../../messages";
import { Field, labelled, Segments, Stepper, Switch } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import type { EditorState } from "./editorState";
import { changeCorner, inOrder, newCorner, renumberCorner, roomiest, withoutCorners } from "./edits";
import { placed } from "./Faults";
import { Cell, lastSpace, MOST, Part, Remove } from "./rows";

const SIDES = [
  ["left", t("editor-turns.left")],
  ["right", t("editor-turns.right")],
] as const;

const REACHES = [
  ["aggressive", "editor-aggressive"],
  ["very_aggressive", "editor-very-aggressive"],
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
        {...labelled("editor-turns")}
        choices={SIDES}
        value={corner.line}
        onChange={(line) => set({ line })}
      />
      <Switch label={t("editor-chicane")} value={corner.chicane} onChange={(chicane) => set({ chicane })} />
      <Switch
        {...labelled("editor-press")}
        value={spec.press_corners.includes(corner.at)}
        onChange={setPress}
      />
      <Switch
        {...labelled("editor-own-legends-line")}
        value={corner.legend_line !== undefined}
        onChange={(own) => set({ legend_line: own ? usualLine : undefined })}
      />
      {corner.legend_line !== undefined && (
        <Field {...labelled("editor-legends-line")}>
          <Stepper
            label={t("editor-legends-line")}
            min={0}
            max={lastSpace()}
            value={corner.legend_line}
            onChange={(legend_line) => set({ legend_line })}
          />
        </Field>
      )}
      {REACHES.map(([key, code]) => (
        <Field key={key} {...labelled(code)}>
          <Stepper
            label={t(code)}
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
  const spec = editor.spec.value;
  return (
    <li {...placed(editor, "corners", index)}>
      <div class="cells">
        <span class={corner.chicane ? "corner-number second" : "corner-number"}>{index + 1}</span>
        <Cell
          code="editor-field-corner-space"
          row={index}
          max={lastSpace()}
          value={corner.at}
          onChange={(at) => editor.edit(renumberCorner(spec, index, at))}
        />
        <Cell
          code="editor-field-corner-limit"
          row={index}
          min={1}
          max={MOST.limit}
          value={corner.limit}
          onChange={(limit) => editor.edit(changeCorner(spec, index, { limit }))}
        />
        <button
          type="button"
          class="button quiet"
          aria-label={t("editor-part-corners.more", { number: index + 1 })}
          aria-expanded={open}
          onClick={() => setOpen(!open)}
        >
          <Glyph name="settings" />
        </button>
        <Remove
          part="corners"
          row={index}
          onClick={() => editor.edit(withoutCorners(spec, (other) => other === corner))}
        />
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
    <Part part="corners" glyph="corner" onAdd={add}>
      <small class="muted">{t("editor-part-corners.help")}</small>
      <ol class="rows">
        {spec.corners.map((corner, index) => (
          <Row key={index} editor={editor} corner={corner} index={index} />
        ))}
      </ol>
      {!isSorted && (
        <button type="button" class="button" onClick={() => editor.edit(inOrder(spec))}>
          {t("editor-part-corners.sort")}
        </button>
      )}
    </Part>
  );
}
