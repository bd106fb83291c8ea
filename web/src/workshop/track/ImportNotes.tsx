import type { JSX } from "preact";
import { say, t } from "../../messages";
import { withKeys } from "../../ui/FaultText";
import type { EditorState } from "./editorState";
import { isCorrection } from "./notes";

export function ImportNotes({ editor: { draft, faults } }: { editor: EditorState }): JSX.Element | null {
  const notes = draft.work.value.notes?.filter((note) => faults.value.length > 0 || !isCorrection(note));
  if (!notes?.length) return null;
  return (
    <section class="panel stack" aria-label={t("editor-import")}>
      <h2>{t("editor-import")}</h2>
      <ul class="import-notes">
        {notes.map((note, index) => (
          <li key={index}>{withKeys(typeof note === "string" ? note : say(note))}</li>
        ))}
      </ul>
      <button
        type="button"
        class="button"
        onClick={() => draft.change({ ...draft.work.value, notes: undefined })}
      >
        {t("editor-import.dismiss")}
      </button>
    </section>
  );
}
