import type { Options } from "../generated/Options";

export type SwitchName = { [K in keyof Options]: Options[K] extends boolean ? K : never }[keyof Options];

/** The message of every option that is on or off. */
export const SWITCHES: Record<SwitchName, string> = {
  memory_aid: "switch-memory-aid",
  items: "switch-items",
  spin_boost: "switch-spin-boost",
  shortcuts: "switch-shortcuts",
  one_pile: "switch-one-pile",
  hit_drops_gear: "switch-hit-drops-gear",
  banana_vanishes: "switch-banana-vanishes",
  ghost_random: "switch-ghost-random",
  lapped_get_bullet: "switch-lapped-get-bullet",
  lapped_finish_early: "switch-lapped-finish-early",
  items_hit_legends: "switch-items-hit-legends",
  aggressive_legends: "switch-aggressive-legends",
  rivals: "switch-rivals",
  rising_level: "switch-rising-level",
  weather: "switch-weather",
  mulligan: "switch-mulligan",
  heavy_rain: "switch-heavy-rain",
  tunnel_vision: "switch-tunnel-vision",
  rocky_roads: "switch-rocky-roads",
};
