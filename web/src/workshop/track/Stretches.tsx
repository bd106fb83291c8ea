import type { JSX } from "preact";
import { endsOf, everyLane, lanesOf, stretchOn } from "../../board/stretch";
import type { Stretch } from "../../generated/Stretch";
import { t } from "../../messages";
import type { GlyphName } from "../../ui/Glyph";
import type { EditorState } from "./editorState";
import { roomiest } from "./edits";
import { placed } from "./Faults";
import { SURFACES, type SurfaceKey, stretchesOf, withLane } from "./painting";
import { Cell, lastSpace, Part, Remove } from "./rows";

interface LanesProps {
  label: string;
  stretch: Stretch;
  width: number;
  onChange: (stretch: Stretch) => void;
}

/** A lane that the road no longer has stays on show, until it is unticked. */
function Lanes({ label, stretch, width, onChange }: LanesProps): JSX.Element {
  const lanes = lanesOf(stretch, width);
  const set = (lane: number, on: boolean): void =>
    onChange(stretchOn(endsOf(stretch), withLane(lanes, lane, on), width));
  return (
    <fieldset class="cell lanes" aria-label={label}>
      <small aria-hidden="true">{t("editor-count-lanes")}</small>
      <span class="segments">
        {[...new Set([...everyLane(width), ...lanes])].map((lane) => (
          <label key={lane} class="pick">
            <input
              type="checkbox"
              aria-label={t("editor-lane", { lane })}
              checked={lanes.includes(lane)}
              onChange={(event) => set(lane, event.currentTarget.checked)}
            />
            {lane}
          </label>
        ))}
      </span>
    </fieldset>
  );
}

interface StretchesProps {
  editor: EditorState;
  of: SurfaceKey;
  glyph: GlyphName;
}

export function Stretches({ editor, of: key, glyph }: StretchesProps): JSX.Element {
  const spec = editor.spec.value;
  const stretches = stretchesOf(spec, key);
  const set = (changed: Stretch[]): void => editor.edit({ ...spec, [key]: changed });
  const add = (): void => {
    const taken = SURFACES.flatMap((other) => stretchesOf(spec, other)).flatMap(endsOf);
    const first = roomiest([0, ...taken], spec.length);
    set([...stretches, [first, Math.min(first + 3, spec.length - 1)]]);
  };
  const hasLanes = key !== "tunnels";
  return (
    <Part part={key} glyph={glyph} onAdd={add}>
      {hasLanes && stretches.length > 0 && <small class="muted">{t("editor-lane.help")}</small>}
      <ul class="rows">
        {stretches.map((stretch, index) => {
          const [first, last] = endsOf(stretch);
          const put = (changed: Stretch): void => set(stretches.with(index, changed));
          const move = (spaces: [number, number]): void =>
            put(Array.isArray(stretch) ? spaces : { ...stretch, spaces });
          return (
            <li key={index} class="cells" {...placed(editor, key, index)}>
              <Cell
                code={`editor-field-${key}-first`}
                row={index}
                max={lastSpace()}
                value={first}
                onChange={(space) => move([space, last])}
              />
              <Cell
                code={`editor-field-${key}-last`}
                row={index}
                max={lastSpace()}
                value={last}
                onChange={(space) => move([first, space])}
              />
              {hasLanes && (
                <Lanes
                  label={t(`editor-part-${key}.lanes`, { number: index + 1 })}
                  stretch={stretch}
                  width={spec.lanes}
                  onChange={put}
                />
              )}
              <Remove part={key} row={index} onClick={() => set(stretches.toSpliced(index, 1))} />
            </li>
          );
        })}
      </ul>
    </Part>
  );
}
