import type { TrackInfo } from "../generated/TrackInfo";
import type { TrackSpec } from "../generated/TrackSpec";
import { isKnown, t } from "../messages";
import { request } from "./http";

/** The built-in tracks, and then this device's own. */
export const loadTracks = (): Promise<TrackInfo[]> => request("GET", "/tracks");

/** A built-in track is named by its id, and anybody's own by its maker. */
export const trackName = ({ id, own, spec }: TrackInfo): string => (own ? spec.name : t(`track-${id}`));

/** A race keeps its track whole, with no id. One that has the name of one of ours is called as ours is. */
export function racedTrackName({ name }: { name: string }): string {
  const id = name.toLowerCase().replaceAll(" ", "-");
  return isKnown(`track-${id}`) ? t(`track-${id}`) : name;
}

/** A program may have left anything in a draft, so its corners may be missing. */
export function trackSize({ length, corners }: TrackSpec): string {
  return t("setup-track-size", { spaces: length ?? 0, corners: corners?.length ?? 0 });
}
