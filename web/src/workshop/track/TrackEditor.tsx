import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Interlude } from "../../shell/Interlude";
import { EditorBar } from "../EditorBar";
import { useKeeper } from "../keeping/useKeeper";
import { Actions, type Trial, TrialFields } from "./Actions";
import { Basics, RoadPanel } from "./Basics";
import { begin, TRACKS } from "./beginnings";
import { Bench } from "./bench";
import { Canvas } from "./Canvas";
import { Corners } from "./Corners";
import { Faults, ImportNotes } from "./Faults";
import { ItemBoxes, Shortcuts, Stretches } from "./Features";
import { Hint, Toolbar } from "./Toolbar";
import "../workshop.css";
import "./canvas.css";
import "./editor.css";
import "./fields.css";
import "./toolbar.css";

export default function TrackScreen({ id }: { id: string }): JSX.Element {
  const { keeper, problem } = useKeeper(TRACKS, id, begin);
  const bench = useMemo(() => keeper && new Bench(keeper), [keeper]);
  return bench ? <TrackEditor bench={bench} /> : <Interlude problem={problem} />;
}

function TrackEditor({ bench }: { bench: Bench }): JSX.Element {
  const [trial, setTrial] = useState<Trial>({ mix: null });
  useEffect(() => bench.watch(), [bench]);
  return (
    <div class="editor-screen">
      <EditorBar keeper={bench.keeper} />
      <main class="editor">
        <div class="panel editor-stage">
          <Toolbar bench={bench} />
          <Canvas bench={bench} />
          <Hint bench={bench} />
        </div>
        <Faults bench={bench} />
        <div class="stack editor-fields">
          <ImportNotes bench={bench} />
          <Basics bench={bench} />
          <div class="panel parts">
            <Corners bench={bench} />
            <ItemBoxes bench={bench} />
            <Shortcuts bench={bench} />
            <Stretches bench={bench} of="flooded" title="Water" glyph="water" noun="flood" />
            <Stretches bench={bench} of="tunnels" title="Tunnels" glyph="tunnel" noun="tunnel" />
          </div>
          <RoadPanel bench={bench} />
          <section class="panel stack" aria-label="Trying it">
            <TrialFields bench={bench} trial={trial} onChange={setTrial} />
          </section>
        </div>
        <Actions bench={bench} trial={trial} onChange={setTrial} />
      </main>
    </div>
  );
}
