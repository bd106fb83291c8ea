import { catalog } from "../api/catalog";
import { trackName } from "../api/tracks";
import { isSame } from "../browser/same";
import type { KeptPlaytest } from "../generated/KeptPlaytest";
import type { Options } from "../generated/Options";
import type { PlaytestVersion } from "../generated/PlaytestVersion";
import type { TrackInfo } from "../generated/TrackInfo";
import type { TrackSpec } from "../generated/TrackSpec";
import type { Variant } from "../generated/Variant";
import { t } from "../messages";
import { SUPER_KART } from "../setup/presets";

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

interface Rival {
  /** It stays the same while others come and go. */
  key: string;
  name: string;
  version?: PlaytestVersion;
}

/** What a version can be set beside. The first is the usual choice. */
export function rivals(version: Version, runs: KeptPlaytest[], tracks: TrackInfo[]): Rival[] {
  const { track, variant, options } = version;
  const found: Rival[] = [];
  const offer = (key: string, version?: PlaytestVersion): void =>
    void found.push({ key, name: t(`playtest-compare.${key}`), version });
  const isKart = options.items || options.spin_boost || options.shortcuts;
  // A full run after a quick look has nothing to learn from that.
  const before = runs.find((run) => !isSame(run.version, version));
  if (before) offer("before", before.version);
  if (variant)
    offer(
      "published",
      onTrack({ options: { ...catalog.options, ...(isKart && SUPER_KART.options) } }, track),
    );
  offer("nothing");
  if (isKart) offer("classic", { track, options: catalog.options });
  for (const rival of tracks.toSorted((a, b) => Number(b.own) - Number(a.own))) {
    const name = rival.own ? t("playtest-compare.saved", { name: rival.spec.name }) : trackName(rival);
    found.push({ key: `track:${rival.id}`, name, version: onTrack(version, rival.spec) });
  }
  return found;
}
