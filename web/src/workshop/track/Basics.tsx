import type { JSX } from "preact";
import { limits } from "../../api/catalog";
import type { Scenery } from "../../generated/Scenery";
import { t } from "../../messages";
import type { EditorState } from "./editorState";
import { withLength } from "./edits";
import { placed } from "./Faults";
import { Cell, MOST } from "./rows";

const SCENERIES: Scenery[] = [
  "meadow",
  "funfair",
  "desert",
  "lavender",
  "vineyard",
  "blossom",
  "jungle",
  "tulips",
  "orchard",
  "savanna",
  "forest",
  "playroom",
  "lagoon",
  "canyon",
];

export function Basics({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const counts = [
    ["lanes", 1, limits.lanes],
    ["laps", 1, limits.laps],
    ["heat", 0, MOST.cards],
    ["stress", 0, MOST.cards],
  ] as const;
  return (
    <section class="panel stack" aria-label={t("editor-basics")}>
      <div {...placed(editor, "name")}>
        <label class="field name-field">
          <b>{t("ui-name")}</b>
          <input
            class="input"
            maxLength={limits.design_name}
            value={spec.name}
            onInput={(event) => editor.edit({ ...spec, name: event.currentTarget.value }, "name")}
          />
        </label>
      </div>
      <div class="counts">
        <div {...placed(editor, "length")}>
          <Cell
            code="editor-count-length"
            min={limits.track_length[0]}
            max={limits.track_length[1]}
            value={spec.length}
            onChange={(length) => editor.edit(withLength(spec, length))}
          />
        </div>
        {counts.map(([key, min, max]) => (
          <div key={key} {...placed(editor, key)}>
            <Cell
              code={`editor-count-${key}`}
              min={min}
              max={max}
              value={spec[key]}
              onChange={(amount) => editor.edit({ ...spec, [key]: amount })}
            />
          </div>
        ))}
        <label class="cell">
          <small>{t("editor-scenery")}</small>
          <select
            class="input"
            value={spec.scenery ?? "meadow"}
            onChange={(event) => editor.edit({ ...spec, scenery: event.currentTarget.value as Scenery })}
          >
            {SCENERIES.map((id) => (
              <option key={id} value={id}>
                {t(`editor-scenery-${id}`)}
              </option>
            ))}
          </select>
        </label>
      </div>
    </section>
  );
}
