import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Options } from "../generated/Options";
import type { TrackSpec } from "../generated/TrackSpec";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { PlaytestRun } from "./PlaytestRun";
import "./playtest.css";
import type { NewPlaytest } from "./wire";

const QUICK_RACES = 100;

interface PlaytestProps {
  track: TrackSpec;
  options: Options;
}

/** Has bots race a track, which need not be saved, and leads to their report. */
export function PlaytestButton({
  disabled,
  ...subject
}: PlaytestProps & { disabled?: boolean }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button" disabled={disabled} onClick={() => setOpen(true)}>
        <Glyph name="chart" />
        Playtest
      </button>
      {open && (
        <Dialog title="Playtest" onClose={() => setOpen(false)}>
          <Playtest {...subject} />
        </Dialog>
      )}
    </>
  );
}

function Playtest({ track, options }: PlaytestProps): JSX.Element {
  const [wanted, setWanted] = useState<NewPlaytest>();
  if (wanted) return <PlaytestRun wanted={wanted} onBack={() => setWanted(undefined)} />;
  return (
    <>
      <p>
        Six bots race this track again and again. Their report shows how close the races are, where cars queue
        and spin, and what items and shortcuts are worth.
      </p>
      <div class="playtest-sizes">
        <button type="button" class="button primary" onClick={() => setWanted({ track, options })}>
          Full playtest <small>Figures to decide by</small>
        </button>
        <button
          type="button"
          class="button"
          onClick={() => setWanted({ track, options, races: QUICK_RACES })}
        >
          Quick look <small>{QUICK_RACES} races, rough figures</small>
        </button>
      </div>
    </>
  );
}
