import { loadTracks } from "../api/tracks";
import { stored } from "../browser/stored";
import type { TrackInfo } from "../generated/TrackInfo";
import { type Preset, SUPER_KART } from "./presets";

/** The id of a saved track that takes Baby Park's place in Race now. */
export const quickTrack = stored("quick-track", { id: "" });

/** That track, unless it has been deleted. */
export async function ownQuickTrack(): Promise<TrackInfo | undefined> {
  const wanted = quickTrack.peek().id;
  return wanted ? (await loadTracks()).find(({ id, own }) => own && id === wanted) : undefined;
}

export async function quickPreset(): Promise<Preset> {
  const track = await ownQuickTrack();
  if (!track) return SUPER_KART;
  const options = { ...SUPER_KART.options, shortcuts: track.spec.shortcuts.length > 0 };
  return { ...SUPER_KART, programme: { type: "race", track: track.id }, options };
}
