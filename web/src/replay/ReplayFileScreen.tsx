import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { request } from "../api/http";
import { Kart } from "../art/Kart";
import type { Replay } from "../generated/Replay";
import { TopBar } from "../shell/TopBar";
import { FilePicker } from "../ui/FilePicker";
import { Glyph } from "../ui/Glyph";
import { ReplayViewer } from "./ReplayViewer";

/** Opens a race that was saved as a file, here or on another server. */
export function ReplayFileScreen(): JSX.Element {
  const [{ replay, problem }, setOpened] = useState<{ replay?: Replay; problem?: string }>({});
  const open = (file: File): Promise<void> =>
    request<Replay>("POST", "/replays", file).then(
      (read) => setOpened({ replay: read }),
      (error: Error) => setOpened({ problem: `${file.name}: ${error.message}` }),
    );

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
        <FilePicker class="file-drop" onPick={open}>
          <Glyph name="upload" />
          Choose a race file, or drop it here
        </FilePicker>
        {problem && (
          <p class="problem" role="alert">
            {problem}
          </p>
        )}
      </main>
    </>
  );
}
