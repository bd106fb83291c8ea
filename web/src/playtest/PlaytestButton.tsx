import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NewPlaytest } from "../generated/NewPlaytest";
import { t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { PlaytestRun } from "./PlaytestRun";
import { PlaytestSetup, type Subject } from "./PlaytestSetup";
import "./playtest.css";
import { shareDone } from "./Progress";
import { isUnderWay, usePlaytest } from "./usePlaytest";

interface Run {
  wanted: NewPlaytest;
  /** What the editor held when it began. */
  version: string;
  /** The words for what it is set beside. */
  against?: string;
}

/** Has bots race what an editor holds, which need not be saved. They race on while the dialog is closed. */
export function PlaytestButton(subject: Subject): JSX.Element {
  const [open, setOpen] = useState(false);
  const [run, setRun] = useState<Run>();
  const followed = usePlaytest(run?.wanted);
  const [version, isRacing] = [JSON.stringify(subject.version), run && isUnderWay(followed)];
  const show = (): void => {
    // After a change, what is wanted is the next run. The last is in its list.
    if (!isRacing && version !== run?.version) setRun(undefined);
    setOpen(true);
  };
  return (
    <>
      <button type="button" class="button playtest-button" onClick={show}>
        <Glyph name="chart" />
        {t("playtest")}
        {isRacing && <progress aria-hidden="true" value={shareDone(followed)} />}
      </button>
      {open && (
        <Dialog title={t("playtest")} onClose={() => setOpen(false)}>
          {run ? (
            <PlaytestRun
              followed={followed}
              against={run.against}
              outdated={version !== run.version}
              onBack={() => setRun(undefined)}
            />
          ) : (
            <PlaytestSetup {...subject} onStart={(wanted, against) => setRun({ wanted, version, against })} />
          )}
        </Dialog>
      )}
    </>
  );
}
