import type { JSX } from "preact";
import { useKeys } from "../../browser/useKeys";
import { t } from "../../messages";
import { Segments, Stepper } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import { announce } from "../../ui/notices";
import { tip } from "../../ui/tooltip";
import { FEWEST_POINTS } from "./DrawingLayer";
import { type EditorState, GRIPS } from "./editorState";
import { changeCorner } from "./edits";
import { MOST } from "./rows";
import { ROAD, TOOLS, type Tool } from "./tools";

export function Toolbar({ editor }: { editor: EditorState }): JSX.Element {
  const take = (tool: Tool): void => {
    editor.tool.value = tool;
    editor.chosen.value = null;
  };
  useKeys((key) => {
    const tool = TOOLS[Number(key) - 1];
    if (!tool) return;
    take(tool);
    announce(`${tool.name} tool.`);
  });
  return (
    <fieldset class="tools" aria-label="Tools" disabled={editor.draft.work.value.sketch !== undefined}>
      {TOOLS.map((tool, index) => (
        <button
          key={tool.name}
          type="button"
          aria-pressed={tool === editor.tool.value}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => take(tool)}
          {...tip(t("board-control", { label: tool.name, key: index + 1 }))}
        >
          <Glyph name={tool.glyph} />
          {tool.name}
        </button>
      ))}
    </fieldset>
  );
}

/** Under the board: how to use the tool in hand, and its one setting. */
export function Hint({ editor }: { editor: EditorState }): JSX.Element {
  const { spec, sketch } = editor.draft.work.value;
  const tool = editor.tool.value;
  if (sketch) {
    return (
      <div class="hint">
        <p>
          From the start line, tap along the road or draw it freehand, back to where you began.
          <small id="canvas-keys">Arrow keys move the pen, and Enter adds a point.</small>
        </p>
        <button type="button" class="button quiet" onClick={() => editor.draw(undefined)}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          disabled={sketch.length < FEWEST_POINTS}
          onClick={() => editor.closeLoop(sketch)}
        >
          Close the loop
        </button>
      </div>
    );
  }
  const index = spec.corners.findIndex(({ at }) => at === editor.chosen.value);
  const corner = spec.corners[index];
  return (
    <div class="hint">
      <p>
        {tool.hint}
        <small id="canvas-keys">
          Arrow keys go along the road, Enter uses the tool, and Shift with an arrow pulls the road.
        </small>
      </p>
      {corner ? (
        <span class="row">
          <b>Limit of corner {index + 1}</b>
          <Stepper
            label="Limit of this corner"
            min={1}
            max={MOST.limit}
            value={corner.limit}
            onChange={(limit) => editor.edit(changeCorner(spec, index, { limit }))}
          />
        </span>
      ) : (
        tool === ROAD && (
          <Segments
            label="Grip"
            choices={GRIPS}
            value={editor.grip.value}
            onChange={(grip) => {
              editor.grip.value = grip;
            }}
          />
        )
      )}
    </div>
  );
}
