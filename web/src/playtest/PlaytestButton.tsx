import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NewPlaytest } from "../generated/NewPlaytest";
import type { PlaytestVersion } from "../generated/PlaytestVersion";
import { t } from "../messages";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { PlaytestRun, shareDone } from "./PlaytestRun";
import { PlaytestSetup } from "./PlaytestSetup";
import "./playtest.css";
import { isUnderWay, usePlaytest } from "./usePlaytest";

/** Has bots race a track, which need not be saved. They race on while the dialog is closed. */
export function PlaytestButton({ track, options }: PlaytestVersion): JSX.Element {
  const [open, setOpen] = useState(false);
  const [wanted, setWanted] = useState<NewPlaytest>();
  const followed = usePlaytest(wanted);
  const changed = JSON.stringify([track, options]) !== JSON.stringify([wanted?.track, wanted?.options]);
  const done = wanted && isUnderWay(followed) ? shareDone(followed) : undefined;
  return (
    <>
      <button type="button" class="button playtest-button" onClick={() => setOpen(true)}>
        <Glyph name="chart" />
        {t("playtest")}
        {done !== undefined && <progress aria-hidden="true" value={done} />}
      </button>
      {open && (
        <Dialog title={t("playtest")} onClose={() => setOpen(false)}>
          {wanted ? (
            <PlaytestRun followed={followed} outdated={changed} onBack={() => setWanted(undefined)} />
          ) : (
            <PlaytestSetup track={track} options={options} onStart={setWanted} />
          )}
        </Dialog>
      )}
    </>
  );
}
