import { catalog } from "../api/catalog";
import type { NewSeat } from "../generated/NewSeat";
import type { NewTable } from "../generated/NewTable";
import type { Setup } from "../generated/Setup";
import type { TrackInfo } from "../generated/TrackInfo";
import { isBlank, YOU } from "../race/drivers";
import { onlineName } from "./onlineTable";
import { CUP, HOME_TRACK, PRESETS, SUPER_KART, tableFor } from "./presets";
import { named } from "./seats";
import { lastTable } from "./useStart";
import { isOnVariantTrack } from "./variants";

/** The set-up with Baby Park in place of any track that has been deleted. */
export function onKnownTracks(setup: Setup, tracks: TrackInfo[]): Setup {
  const { programme } = setup;
  const known = <Race extends { track: string }>(race: Race): Race =>
    tracks.some(({ id }) => id === race.track) ? race : { ...race, track: HOME_TRACK };
  if (programme.type === "custom-season")
    return { ...setup, programme: { ...programme, races: programme.races.map(known) } };
  return programme.type === "race" && !isOnVariantTrack(programme)
    ? { ...setup, programme: known(programme) }
    : setup;
}

function withUsableNames(seats: NewSeat[], online?: boolean): NewSeat[] {
  const usable = (seat: NewSeat): NewSeat => {
    if (seat.type === "bot" && isBlank(seat.name ?? "")) return { ...seat, name: undefined };
    if (seat.type !== "person") return seat;
    return { ...seat, name: (online ? onlineName(seat.name) : !isBlank(seat.name) && seat.name) || YOU };
  };
  return named(seats.map(usable), online);
}

/** How the form opens: on the preset of that id, or else as it was last used, less what no longer works. */
export function firstDraft(presetId: string | undefined, tracks: TrackInfo[]): NewTable {
  const { setup, seats = [], online } = lastTable.peek();
  const preset = [...PRESETS, CUP].find(({ id }) => id === presetId);
  if (preset || !setup) return tableFor(preset ?? SUPER_KART, withUsableNames(seats));
  // A form that an earlier release remembered lacks the newer options.
  const whole = { ...setup, options: { ...catalog.options, ...setup.options } };
  return { setup: onKnownTracks(whole, tracks), seats: withUsableNames(seats, online), online };
}
