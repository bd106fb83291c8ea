import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { play } from "../browser/sound";
import { Podium } from "../finish/Podium";
import { t } from "../messages";
import { DriverLabel } from "../race/DriverLabel";
import { driverOf } from "../race/drivers";
import type { Playback } from "../race/playback";
import { type Result, seasonResults, UNPLACED, verdict } from "../race/results";
import { hostName, type TableProps } from "../race/seats";
import { WayIn } from "./TvLobby";

export function TvFinish({
  table,
  info,
  playback: { race, view },
}: TableProps & { playback: Playback }): JSX.Element {
  useEffect(() => play("fanfare"), []);
  const ofRace: Result[] = [...view.value.cars.entries()]
    .sort(([, one], [, other]) => one.place - other.place)
    .map(([seat, { place, status }]) => ({ seat, place: status.type === "out" ? null : place }));
  const ofSeason = info.season && seasonResults(info.season.standings);
  const isChampion = ofSeason && info.stage === "finished";
  const honoured = isChampion ? ofSeason : ofRace;
  const host = hostName(info);
  return (
    <div class="tv-finish">
      <Podium best={honoured.flatMap(({ seat, place }) => (place ? driverOf(race, seat) : []))} festive>
        <h1>{verdict(race, honoured, isChampion ? "season" : "race")}</h1>
        {host && (
          <p>
            {info.stage === "finished"
              ? t("finish-host-rematch", { host })
              : t("finish-host-goes-on", { host })}
          </p>
        )}
      </Podium>
      <ol class="tv-results" aria-label={ofSeason ? t("championship-standings") : t("race-results")}>
        {(ofSeason ?? ofRace).map(({ seat, place, points }) => (
          <li key={seat}>
            <b class="display">{place ?? UNPLACED}</b>
            <DriverLabel race={race} seat={seat} />
            {points !== undefined && t("finish-points", { points })}
          </li>
        ))}
      </ol>
      {info.stage === "finished" && info.reachable && <WayIn table={table} info={info} />}
    </div>
  );
}
