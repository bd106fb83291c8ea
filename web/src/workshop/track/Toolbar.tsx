import type { JSX } from "preact";
import { useKeys } from "../../shell/useKeys";
import { Segments, Stepper } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import { announce } from "../../ui/notices";
import { type Bench, GRIPS } from "./bench";
import { changeCorner } from "./edits";
import { MOST } from "./rows";
import { FEWEST_POINTS } from "./SketchLayer";
import { ROAD, TOOLS, type Tool } from "./tools";

export function Toolbar({ bench }: { bench: Bench }): JSX.Element {
  const take = (tool: Tool): void => {
    bench.tool.value = tool;
    bench.chosen.value = null;
  };
  useKeys((key) => {
    const tool = TOOLS[Number(key) - 1];
    if (!tool) return;
    take(tool);
    announce(`${tool.name} tool.`);
  });
  return (
    <fieldset class="tools" aria-label="Tools" disabled={bench.draft.work.value.sketch !== undefined}>
      {TOOLS.map((tool, index) => (
        <button
          key={tool.name}
          type="button"
          aria-pressed={tool === bench.tool.value}
          aria-keyshortcuts={`${index + 1}`}
          title={`${tool.name} (${index + 1})`}
          onClick={() => take(tool)}
        >
          <Glyph name={tool.glyph} />
          {tool.name}
        </button>
      ))}
    </fieldset>
  );
}

/** Under the board: how to use the tool in hand, and its one setting. */
export function Hint({ bench }: { bench: Bench }): JSX.Element {
  const { spec, sketch } = bench.draft.work.value;
  const tool = bench.tool.value;
  if (sketch) {
    return (
      <div class="hint">
        <p>
          From the start line, tap along the road or draw it freehand, back to where you began.
          <small id="canvas-keys">Arrow keys move the pen, and Enter adds a point.</small>
        </p>
        <button type="button" class="button quiet" onClick={() => bench.sketch(undefined)}>
          Cancel
        </button>
        <button
          type="button"
          class="button primary"
          disabled={sketch.length < FEWEST_POINTS}
          onClick={() => bench.closeLoop(sketch)}
        >
          Close the loop
        </button>
      </div>
    );
  }
  const index = spec.corners.findIndex(({ at }) => at === bench.chosen.value);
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
            onChange={(limit) => bench.edit(changeCorner(spec, index, { limit }))}
          />
        </span>
      ) : (
        tool === ROAD && (
          <Segments
            label="Grip"
            choices={GRIPS}
            value={bench.grip.value}
            onChange={(grip) => {
              bench.grip.value = grip;
            }}
          />
        )
      )}
    </div>
  );
}
