import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Kart } from "../art/Kart";
import type { Replay } from "../generated/Replay";
import { t } from "../messages";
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
      (error: Error) =>
        setOpened({ problem: t("replay-file-refused", { file: file.name, why: error.message }) }),
    );
  };

  if (replay) {
    return (
      <ReplayViewer replay={replay}>
        <button type="button" class="button quiet" onClick={() => setOpened({})}>
          <Glyph name="upload" />
          {t("replay-file-another")}
        </button>
      </ReplayViewer>
    );
  }
  return (
    <>
      <TopBar />
      <main class="page interlude">
        <Kart colour={1} number={2} />
        <h1>{t("replay-file")}</h1>
        <p class="muted">{t("replay-file-text")}</p>
        {reading ? (
          <p role="status">{t("replay-file-reading", { file: reading })}</p>
        ) : (
          <FilePicker class="file-drop" onPick={open}>
            <Glyph name="upload" />
            {t("replay-file-choose")}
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
