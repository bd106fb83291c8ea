import type { Options } from "../generated/Options";
import type { TrackSpec } from "../generated/TrackSpec";

export type NewPlaytest = { track: TrackSpec; options: Options; races?: number };

export type PlaytestStatus = {
  id: string;
  stage:
    | { type: "queued"; ahead: number }
    | { type: "running"; done: number }
    | { type: "done"; findings: string[] }
    | { type: "failed"; message: string };
};
