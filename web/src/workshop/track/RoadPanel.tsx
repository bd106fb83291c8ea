import type { JSX } from "preact";
import { t } from "../../messages";
import { Glyph } from "../../ui/Glyph";
import type { EditorState } from "./editorState";
import { unpinned } from "./edits";
import { placed } from "./Faults";
import { smoothed, supple } from "./shape";
import { ArtField, Tracing } from "./Tracing";

export function RoadPanel({ editor }: { editor: EditorState }): JSX.Element {
  const spec = editor.spec.value;
  const { shape } = spec;
  const button = (label: string, act: () => void): JSX.Element => (
    <button type="button" class="button" onClick={act}>
      {label}
    </button>
  );
  return (
    <section class="panel stack" aria-label={t("editor-road")} {...placed(editor, "shape")}>
      <h2>
        <Glyph name="move" /> {t("editor-road")}
      </h2>
      <small class="muted">{shape ? t("editor-road.shaped") : t("editor-road.unshaped")}</small>
      <div class="road-buttons">
        {shape &&
          button(t("editor-road.smooth"), () =>
            editor.edit({ ...spec, shape: smoothed(supple(shape, spec.length)) }),
          )}
        {shape?.some(({ at }) => at) && button(t("editor-road.even"), () => editor.edit(unpinned(spec)))}
        {shape && button(t("editor-road.follow"), () => editor.edit({ ...spec, shape: undefined }))}
        {button(t("editor-road.draw"), () => editor.draw([]))}
        <Tracing editor={editor} />
      </div>
      <ArtField editor={editor} />
    </section>
  );
}
