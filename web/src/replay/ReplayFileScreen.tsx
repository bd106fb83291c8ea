import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Kart } from "../art/Kart";
import type { Replay } from "../generated/Replay";
import { TopBar } from "../shell/TopBar";
import { FilePicker } from "../ui/FilePicker";
import { Glyph } from "../ui/Glyph";
import { loadReplay } from "./load";
import { ReplayViewer } from "./ReplayViewer";

interface Opening {
  /** The name of the file that is on its way. */
  reading?: string;
  replay?: Replay;
  problem?: string;
}

/** Opens a race that was saved as a file, here or on another server. */
export function ReplayFileScreen(): JSX.Element {
  const [{ reading, replay, problem }, setOpened] = useState<Opening>({});
  const open = async (file: File): Promise<void> => {
    setOpened({ reading: file.name });
    await loadReplay("POST", "/replays", file).then(
      (read) => setOpened({ replay: read }),
      (error: Error) => setOpened({ problem: `${file.name}: ${error.message}` }),
    );
  };

  if (replay) {
    return (
      <ReplayViewer replay={replay}>
        <button type="button" class="button quiet" onClick={() => setOpened({})}>
          <Glyph name="upload" />
          Open another file
        </button>
      </ReplayViewer>
    );
  }
  return (
    <>
      <TopBar />
      <main class="page interlude">
        <Kart colour={1} number={2} />
        <h1>Watch a saved race</h1>
        <p class="muted">
          Any replay can be saved as a file, and any heatkart opens it. Nothing is kept here.
        </p>
        {reading ? (
          <p role="status">Reading {reading}…</p>
        ) : (
          <FilePicker class="file-drop" onPick={open}>
            <Glyph name="upload" />
            Choose a race file, or drop it here
          </FilePicker>
        )}
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </main>
    </>
  );
}
