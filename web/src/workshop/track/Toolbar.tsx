import type { JSX } from "preact";
import { useKeys } from "../../browser/useKeys";
import { t } from "../../messages";
import { Glyph } from "../../ui/Glyph";
import { announce } from "../../ui/notices";
import { tip } from "../../ui/tooltip";
import type { EditorState } from "./editorState";
import { TOOLS, type Tool } from "./tools";

export function Toolbar({ editor }: { editor: EditorState }): JSX.Element {
  const take = (tool: Tool): void => {
    editor.tool.value = tool;
    editor.chosen.value = null;
  };
  useKeys((key) => {
    const tool = TOOLS[Number(key) - 1];
    if (!tool) return;
    take(tool);
    announce(t("editor-tools.taken", { tool: t(`editor-tool-${tool.id}`) }));
  });
  return (
    <fieldset
      class="tools"
      aria-label={t("editor-tools")}
      disabled={editor.draft.work.value.sketch !== undefined}
    >
      {TOOLS.map((tool, index) => (
        <button
          key={tool.id}
          type="button"
          aria-pressed={tool === editor.tool.value}
          aria-keyshortcuts={`${index + 1}`}
          onClick={() => take(tool)}
          {...tip(t("board-control", { label: t(`editor-tool-${tool.id}`), key: index + 1 }))}
        >
          <Glyph name={tool.glyph} />
          {t(`editor-tool-${tool.id}`)}
        </button>
      ))}
    </fieldset>
  );
}
