import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { t } from "../../messages";
import { Interlude } from "../../shell/Interlude";
import { EditorBar } from "../EditorBar";
import { useKeeper } from "../keeping/useKeeper";
import { Actions, QuickRaceSwitch, useTrialRules } from "./Actions";
import { Basics } from "./Basics";
import { begin, TRACKS } from "./beginnings";
import { Canvas } from "./Canvas";
import { Corners } from "./Corners";
import { EditorState } from "./editorState";
import { Faults } from "./Faults";
import { ItemBoxes, Shortcuts } from "./Features";
import { Hint } from "./Hint";
import { ImportNotes } from "./ImportNotes";
import { RoadPanel } from "./RoadPanel";
import { Stretches } from "./Stretches";
import { Toolbar } from "./Toolbar";
import "../workshop.css";
import "./canvas.css";
import "./editor.css";
import "./fields.css";
import "./toolbar.css";

export default function TrackScreen({ id }: { id: string }): JSX.Element {
  const { keeper, problem } = useKeeper(TRACKS, id, begin);
  const editor = useMemo(() => keeper && new EditorState(keeper), [keeper]);
  return editor ? <TrackEditor editor={editor} /> : <Interlude problem={problem} />;
}

function TrackEditor({ editor }: { editor: EditorState }): JSX.Element {
  const [version, rulesField] = useTrialRules(editor);
  useEffect(() => editor.watch(), [editor]);
  return (
    <div class="editor-screen">
      <EditorBar keeper={editor.keeper} />
      <main class="editor">
        <div class="panel editor-stage">
          <Toolbar editor={editor} />
          <Canvas editor={editor} />
          <Hint editor={editor} />
        </div>
        <Faults editor={editor} />
        <div class="stack editor-fields">
          <ImportNotes editor={editor} />
          <Basics editor={editor} />
          <div class="panel parts">
            <Corners editor={editor} />
            <ItemBoxes editor={editor} />
            <Shortcuts editor={editor} />
            <Stretches editor={editor} of="flooded" glyph="water" />
            <Stretches editor={editor} of="gravel" glyph="gravel" />
            <Stretches editor={editor} of="tunnels" glyph="tunnel" />
          </div>
          <RoadPanel editor={editor} />
          <section class="panel stack" aria-label={t("editor-trial")}>
            {rulesField}
            <QuickRaceSwitch editor={editor} />
          </section>
        </div>
        <Actions editor={editor} version={version}>
          {rulesField}
        </Actions>
      </main>
    </div>
  );
}
