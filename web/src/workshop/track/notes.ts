import { isSame } from "../../browser/same";
import type { TrackSpec } from "../../generated/TrackSpec";
import type { TrackWork } from "../work";

/** How an import's note that a part is missing can be told: by its message, or by its key in the English of 0.1.0. */
const MISSING: [keyof TrackSpec, RegExp][] = [
  ["length", /"import-(length|cells?)"|^"Missing.*`(length|cells)`/],
  ["laps", /"import-laps"|^"Missing.*`nbrLaps`/],
  ["heat", /"import-heat"|^"Missing.*`heatCards`/],
  ["stress", /"import-stress"|^"Missing.*`stressCards`/],
  ["corners", /"import-corner(s|-position|-limit)"|^"Missing.*corner/],
];

/** The work with a changed track, less the notes that asked for what has now been given. */
export function withSpec(work: TrackWork, spec: TrackSpec): TrackWork {
  const given = MISSING.filter(([key]) => !isSame(spec[key], work.spec[key]));
  const notes = work.notes?.filter(
    (note) => !given.some(([, pattern]) => pattern.test(JSON.stringify(note))),
  );
  return { ...work, spec, notes };
}

/** A note that only repeats a fault, and so goes when the faults have. */
export const isCorrection = (note: unknown): boolean =>
  /"import-correction"|^"Missing: a correction/.test(JSON.stringify(note));
