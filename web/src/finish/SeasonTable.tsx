import type { JSX } from "preact";
import { eventInfo } from "../api/catalog";
import type { RaceInfo } from "../generated/RaceInfo";
import type { SeasonProgress } from "../generated/SeasonProgress";
import { DriverLabel } from "../race/DriverLabel";
import { Scroller } from "../ui/Scroller";
import { ordinal } from "../ui/words";
import { seasonResults, UNPLACED } from "./results";

/** The championship: every race's points, and the totals. */
export function SeasonTable({ season, race }: { season: SeasonProgress; race: RaceInfo }): JSX.Element {
  const results = seasonResults(season.standings);
  return (
    <Scroller class="season-table" label="Championship standings">
      <table class="table">
        <thead>
          <tr>
            <th scope="col">Driver</th>
            <th scope="col">Points</th>
            {season.races.map(({ name, event }, index) => (
              <th key={index} scope="col">
                {name} <small class="tile-text">{eventInfo(event).name}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {season.standings.map(({ seat, points, scores }, rank) => (
            <tr key={seat}>
              <th scope="row">
                <span class="rank display">{results[rank]?.place ?? UNPLACED}</span>{" "}
                <DriverLabel race={race} seat={seat} />
              </th>
              <td class="points display">{points}</td>
              {season.races.map((_, index) => {
                const score = scores[index];
                return (
                  <td key={index}>
                    {score?.points ?? "–"}{" "}
                    {score && <small class="muted">({score.out ? "out" : ordinal(score.place)})</small>}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}
