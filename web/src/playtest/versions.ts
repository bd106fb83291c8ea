import { catalog } from "../api/catalog";
import { isSame } from "../api/same";
import { trackName } from "../api/tracks";
import type { KeptPlaytest } from "../generated/KeptPlaytest";
import type { Options } from "../generated/Options";
import type { PlaytestVersion } from "../generated/PlaytestVersion";
import type { TrackInfo } from "../generated/TrackInfo";
import type { TrackSpec } from "../generated/TrackSpec";
import type { Variant } from "../generated/Variant";
import { t } from "../messages";

/** What is raced, with nothing left to a default. */
export interface Version {
  track: TrackSpec;
  variant?: Variant;
  options: Options;
}

/** The same rules on another track, which may have no shortcuts. */
export function onTrack({ variant, options }: Omit<Version, "track">, track: TrackSpec): Version {
  return {
    track,
    variant,
    options: { ...options, shortcuts: options.shortcuts && track.shortcuts.length > 0 },
  };
}

/** What a version can be set beside, by the words that offer it. The first is the usual choice. */
export function rivals(
  version: Version,
  runs: KeptPlaytest[],
  tracks: TrackInfo[],
): [PlaytestVersion | undefined, string][] {
  const { track, variant, options } = version;
  const { items, spin_boost, shortcuts } = options;
  const published = {
    track,
    options: { ...catalog.options, items, spin_boost, shortcuts, laps: options.laps },
  };
  const found: [PlaytestVersion | undefined, string][] = [];
  // A full run after a quick look has nothing to learn from that.
  const before = runs.find((run) => !isSame(run.version, version));
  if (before) found.push([before.version, t("playtest-compare.before")]);
  if (variant) found.push([published, t("playtest-compare.published")]);
  found.push([undefined, t("playtest-compare.nothing")]);
  if (items) found.push([{ track, options: catalog.options }, t("playtest-compare.classic")]);
  for (const rival of tracks.toSorted((a, b) => Number(b.own) - Number(a.own))) {
    const name = rival.own ? t("playtest-compare.saved", { name: rival.spec.name }) : trackName(rival);
    found.push([onTrack(version, rival.spec), name]);
  }
  return found;
}
