import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { FinishScreen } from "../finish/FinishScreen";
import type { TableInfo } from "../generated/TableInfo";
import type { Playback } from "../race/playback";
import { Interlude } from "../shell/Interlude";
import { TopBar } from "../shell/TopBar";
import { LiveRace } from "./LiveRace";
import { Table } from "./table";

function Status({ playback, info }: { playback: Playback; info: TableInfo }): JSX.Element {
  const { round, stage, cars } = playback.view.value;
  const drivers = cars.filter((car) => !car.legend && car.status.type === "racing");
  const { season } = info;
  const phase = { draft: "Garage", over: "Results", planning: `Round ${round}`, turn: `Round ${round}` }[
    stage.type
  ];
  const notes = [
    playback.race.game.track.name,
    season &&
      stage.type !== "over" &&
      `race ${Math.min(season.run + 1, season.races.length)} of ${season.races.length}`,
    stage.type === "planning" && `${drivers.filter((car) => car.planned).length} of ${drivers.length} ready`,
  ];
  return (
    <>
      <b>{phase}</b> <span class="bar-label">· {notes.filter(Boolean).join(" · ")}</span>
    </>
  );
}

/** A table, in whichever stage it is. */
export function TableScreen({ id }: { id: string }): JSX.Element {
  const table = useMemo(() => new Table(id), [id]);
  useEffect(() => () => table.close(), [table]);

  const { closed, status } = table.connection;
  const info = table.latest.value?.table;
  const playback = table.playback.value;
  if (closed.value || !info) return <Interlude problem={closed.value} />;
  if (!playback) return <Interlude problem="This race has not started yet." />;

  const over = playback.view.value.stage.type === "over";
  return (
    <>
      <TopBar status={<Status playback={playback} info={info} />} mix={playback.race.game.options.item_mix} />
      {over ? (
        <FinishScreen key={playback.race.number} table={table} info={info} race={playback.race} />
      ) : (
        <LiveRace key={playback.race.number} table={table} playback={playback} />
      )}
      {status.value === "lost" && (
        <p class="toast" role="status">
          The connection is lost. Your race is saved; reconnecting…
        </p>
      )}
    </>
  );
}
