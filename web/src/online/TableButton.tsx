import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { replayPath } from "../api/paths";
import { PastSeasons } from "../finish/PastSeasons";
import { isSeated, otherHost, type TableProps } from "../race/seats";
import { BarButton } from "../shell/TopBar";
import { Dialog } from "../ui/Dialog";
import { Switch } from "../ui/fields";
import { Invite } from "./Invite";
import { NotifySwitch } from "./NotifySwitch";
import { SeatList } from "./SeatList";
import { SetupSummary } from "./SetupSummary";
import { useAsk } from "./useAsk";

function PauseSwitch({ table, info }: TableProps): JSX.Element {
  const { ask, refusal } = useAsk(table);
  return (
    <>
      <Switch
        label="Pause the clock"
        help="Play goes on, but nobody is hurried."
        value={info.paused}
        onChange={(paused) => ask({ type: "pause", paused })}
      />
      {refusal}
    </>
  );
}

function TakeOver({ table }: TableProps): JSX.Element {
  const { ask, busy, refusal } = useAsk(table);
  return (
    <>
      <div class="row">
        <button type="button" class="button" disabled={busy} onClick={() => ask({ type: "take-host" })}>
          Take over as host
        </button>
        <span class="muted">For when the host has gone for good.</span>
      </div>
      {refusal}
    </>
  );
}

function Replays({ table, info }: TableProps): JSX.Element | null {
  const finished = (table.latest.value?.race?.number ?? 0) + (info.stage === "racing" ? 0 : 1);
  if (finished === 0) return null;
  return (
    <>
      <h3 class="eyebrow">Replays</h3>
      <div class="row">
        {Array.from({ length: finished }, (_, race) => (
          <a key={race} class="button" href={replayPath(info.id, race)}>
            Race {race + 1}
          </a>
        ))}
      </div>
    </>
  );
}

function EarlierSeasons({ table, info }: TableProps): JSX.Element | null {
  const race = table.latest.value?.race;
  if (!race || info.past_seasons.length === 0) return null;
  return (
    <>
      <h3 class="eyebrow">Earlier seasons</h3>
      <PastSeasons info={info} race={race} />
    </>
  );
}

/** Everything about a table that has started, apart from the race itself. */
export function TableButton(props: TableProps): JSX.Element {
  const { info } = props;
  const [open, setOpen] = useState(false);
  return (
    <>
      <BarButton glyph="people" label="Table" onClick={() => setOpen(true)} />
      {open && (
        <Dialog title="The table" onClose={() => setOpen(false)}>
          {info.host && typeof info.setup.clock === "number" && <PauseSwitch {...props} />}
          <SeatList {...props} />
          {!info.host && isSeated(info) && !otherHost(info) && <TakeOver {...props} />}
          {info.online && isSeated(info) && <NotifySwitch />}
          {info.online && <h3 class="eyebrow">Spectators</h3>}
          <Invite info={info} />
          <h3 class="eyebrow">Options</h3>
          <SetupSummary setup={info.setup} />
          <EarlierSeasons {...props} />
          <Replays {...props} />
        </Dialog>
      )}
    </>
  );
}
