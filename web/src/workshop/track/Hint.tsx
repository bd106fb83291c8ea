import type { JSX } from "preact";
import { everyLane } from "../../board/stretch";
import { useKeys } from "../../browser/useKeys";
import { t } from "../../messages";
import { Segments, Stepper } from "../../ui/fields";
import { announce } from "../../ui/notices";
import { FEWEST_POINTS } from "./DrawingLayer";
import { type EditorState, GRIPS } from "./editorState";
import { changeCorner } from "./edits";
import { MOST } from "./rows";
import { ROAD } from "./tools";

/** Which lane the tool in hand paints. */
function LaneChoice({ editor }: { editor: EditorState }): JSX.Element {
  const [width, chosen] = [editor.spec.value.lanes, editor.laneFor(editor.tool.value)];
  const lanes = [undefined, ...everyLane(width)];
  const choose = (lane: number | undefined): void => {
    editor.lane.value = lane;
  };
  useKeys((key) => {
    if (key !== "l") return;
    const lane = lanes[lanes.indexOf(chosen) + 1];
    choose(lane);
    announce(lane === undefined ? t("editor-lane.every") : t("editor-lane", { lane }));
  });
  const nameOf = (lane: number | undefined): string =>
    lane === undefined ? t("editor-lane-choice.all") : t("editor-lane-choice.one", { lane });
  return (
    <Segments
      label={t("editor-lane-choice")}
      choices={lanes.map((lane) => [lane, nameOf(lane)] as const)}
      value={chosen}
      onChange={choose}
    />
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
          {t("editor-drawing")}
          <small id="canvas-keys">{t("editor-drawing.keys")}</small>
        </p>
        <button type="button" class="button quiet" onClick={() => editor.draw(undefined)}>
          {t("ui-cancel")}
        </button>
        <button
          type="button"
          class="button primary"
          disabled={sketch.length < FEWEST_POINTS}
          onClick={() => editor.closeLoop(sketch)}
        >
          {t("editor-drawing.close")}
        </button>
      </div>
    );
  }
  const index = spec.corners.findIndex(({ at }) => at === editor.chosen.value);
  const corner = spec.corners[index];
  return (
    <div class="hint">
      <p>
        {t(`editor-tool-${tool.id}.hint`)}
        <small id="canvas-keys">
          {tool.aim === "lanes" ? t("editor-lane-choice.keys") : t("editor-tools.keys")}
        </small>
      </p>
      {tool.aim === "lanes" && spec.lanes > 1 && <LaneChoice editor={editor} />}
      {corner ? (
        <span class="row">
          <b>{t("editor-field-corner-limit.label", { number: index + 1 })}</b>
          <Stepper
            label={t("editor-chosen-limit")}
            min={1}
            max={MOST.limit}
            value={corner.limit}
            onChange={(limit) => editor.edit(changeCorner(spec, index, { limit }))}
          />
        </span>
      ) : (
        tool === ROAD && (
          <Segments
            label={t("editor-grip")}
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
