import type { JSX } from "preact";
import { t } from "../../messages";
import { FilePicker } from "../../ui/FilePicker";
import { labelled, Segments } from "../../ui/fields";
import { Glyph } from "../../ui/Glyph";
import { complain } from "../../ui/notices";
import { decode, fitted, keepPicture, PAPER, removePicture } from "../keeping/pictures";
import type { EditorState } from "./editorState";
import { boundsOf, centreLine } from "./shape";

/** By whether the picture has the road, if it is the board's art at all. */
const USES = [
  [undefined, t("editor-art.tracing")],
  [false, t("editor-art.scenery")],
  [true, t("editor-art.board")],
] as const;

/** Whether races and prints show the picture too. */
export function ArtField({ editor }: { editor: EditorState }): JSX.Element | null {
  const [spec, tracing] = [editor.spec.value, editor.keeper.tracing.value];
  if (!tracing) return null;
  const use = (has_road: boolean | undefined): void =>
    editor.edit({
      ...spec,
      art: has_road === undefined ? undefined : { picture: tracing.picture, ...tracing.frame, has_road },
    });
  // Undo can bring back the art of a picture that has since been replaced.
  const art = spec.art?.picture === tracing.picture ? spec.art : undefined;
  return <Segments {...labelled("editor-art")} choices={USES} value={art?.has_road} onChange={use} />;
}

/** Adds the picture under the road, fades it, or removes it. */
export function Tracing({ editor }: { editor: EditorState }): JSX.Element {
  const { keeper, draft, pictureStrength } = editor;
  const tracing = keeper.tracing.value;
  const add = async (file: File): Promise<void> => {
    const [road, picture] = [draft.work.value.sketch ? null : editor.road.value, await decode(file)];
    const frame = fitted(picture, road ? boundsOf(centreLine(road)) : PAPER);
    await keeper.trace((id) => keepPicture(id, picture, frame));
  };
  if (!tracing) {
    return (
      <FilePicker class="button" accept="image/*" onPick={add}>
        {t("workshop-way-trace")}
      </FilePicker>
    );
  }
  const remove = (): Promise<void> => {
    editor.edit({ ...editor.spec.value, art: undefined });
    return keeper.trace((id) => removePicture(id, tracing).then(() => null)).catch(complain);
  };
  return (
    <div class="tracing">
      <label class="row">
        <b>{t("editor-picture")}</b>
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={pictureStrength.value}
          onInput={(event) => {
            pictureStrength.value = event.currentTarget.valueAsNumber;
          }}
        />
      </label>
      <button type="button" class="button quiet" aria-label={t("editor-picture.remove")} onClick={remove}>
        <Glyph name="bin" />
      </button>
    </div>
  );
}
