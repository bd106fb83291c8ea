import type { RaceInfo } from "../generated/RaceInfo";
import type { Replay } from "../generated/Replay";
import type { SeasonStanding } from "../generated/SeasonStanding";
import { t } from "../messages";
import { driverOf } from "./drivers";

/** How a driver came out of a race or a season. */
export interface Result {
  seat: number;
  /** Null for a car that never saw the flag: it is listed, but has no place. */
  place: number | null;
  points?: number;
}

/** What stands where a place would. */
export const UNPLACED = "–";

/** The best first. */
export function raceResults({ statistics }: Replay): Result[] {
  return [...statistics.entries()]
    .sort(([, a], [, b]) => a.place - b.place)
    .map(([seat, { place, finished }]) => ({ seat, place: finished === null ? null : place }));
}

/** The best first. */
export function seasonResults(standings: SeasonStanding[]): Result[] {
  return standings.map(({ seat, points, scores }, rank) => ({
    seat,
    points,
    place: scores.some(({ out }) => !out) ? rank + 1 : null,
  }));
}

/** "Ada wins!", or of a season, "Ada wins the title!" */
export function verdict(race: RaceInfo, results: Result[], of: "race" | "season" = "race"): string {
  const winner = results.find(({ place }) => place === 1);
  if (!winner) return t("finish-nobody");
  return t("finish-winner", { ...driverOf(race, winner.seat), of });
}
