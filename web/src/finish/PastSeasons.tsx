import type { JSX } from "preact";
import type { RaceInfo } from "../generated/RaceInfo";
import type { TableInfo } from "../generated/TableInfo";
import { t } from "../messages";
import { seasonResults, verdict } from "../race/results";
import { SeasonTable } from "./SeasonTable";

/** The seasons that a table finished before its present one, the latest first and unfolded. */
export function PastSeasons({ info, race }: { info: TableInfo; race: RaceInfo }): JSX.Element {
  const seasons = info.past_seasons.map((season, index, all) => {
    const field = { ...race, drivers: season.drivers ?? race.drivers };
    return (
      <details key={season.first_race} class="past-season" open={index === all.length - 1}>
        <summary>
          <b>{t("championship-season", { number: index + 1 })}</b>{" "}
          <span class="muted">{verdict(field, seasonResults(season.standings), "season")}</span>
        </summary>
        <SeasonTable
          label={t("championship-season-standings", { number: index + 1 })}
          table={info.id}
          season={season}
          race={field}
        />
      </details>
    );
  });
  return <div>{seasons.toReversed()}</div>;
}
