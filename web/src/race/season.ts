import type { SeasonProgress } from "../generated/SeasonProgress";
import type { TableInfo } from "../generated/TableInfo";

/** How many of a season's races came before the one on show, which the server may have ended while it is still acted out. */
export function racesBefore({ run }: SeasonProgress, { stage }: TableInfo): number {
  return stage === "racing" ? run : run - 1;
}
