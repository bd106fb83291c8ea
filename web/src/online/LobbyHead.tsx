import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { eventInfo } from "../api/catalog";
import { request } from "../api/http";
import { useAnswer } from "../api/useAnswer";
import { TrackThumb } from "../board";
import type { TrackInfo } from "../generated/TrackInfo";
import { Glyph } from "../ui/Glyph";
import { list } from "../ui/words";
import { SetupDialog } from "./SetupDialog";
import { SetupSummary } from "./SetupSummary";
import type { TableProps } from "./seats";

/** What will be raced, and by which rules. */
export function LobbyHead({ table, info }: TableProps): JSX.Element {
  const [changing, setChanging] = useState(false);
  const { value: tracks } = useAnswer("tracks", () => request<TrackInfo[]>("GET", "/tracks"));
  const { setup, season } = info;
  const first = setup.programme.type === "race" ? setup.programme.track : season?.races[0]?.track;
  // A guest's list does not hold a track of the host's own.
  const outline = tracks?.find(({ id }) => id === first)?.outline;
  return (
    <>
      <section class="lobby-head" aria-label="The race">
        <div class="lobby-track">{outline && <TrackThumb outline={outline} />}</div>
        <div class="lobby-title">
          <p class="eyebrow">Online table</p>
          <h1>{info.title}</h1>
        </div>
        <div class="stack lobby-terms">
          {season && (
            <p>{list(season.races.map(({ name, event }) => `${name} (${eventInfo(event).name})`))}.</p>
          )}
          <SetupSummary setup={setup} />
        </div>
        {info.host && (
          <button type="button" class="button" onClick={() => setChanging(true)}>
            <Glyph name="settings" />
            Change the race
          </button>
        )}
      </section>
      {changing && info.host && tracks && (
        <SetupDialog table={table} info={info} tracks={tracks} onClose={() => setChanging(false)} />
      )}
    </>
  );
}
