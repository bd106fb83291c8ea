import type { Options } from "../generated/Options";

export type SwitchName = { [K in keyof Options]: Options[K] extends boolean ? K : never }[keyof Options];

/** The name and the one line of every option that is on or off. */
export const SWITCHES: Record<SwitchName, [label: string, help: string]> = {
  memory_aid: ["Memory aid", "Shows what your deck and discard pile hold, and the odds of each flip."],
  items: ["Items", "Shells, bananas and ten more, from item boxes. The mix is a reconstruction."],
  spin_boost: ["Spin Boost", "Replaces slipstream: leap two spaces past a neighbour, again and again."],
  shortcuts: [
    "Shortcuts",
    "Two tokens each to skip a corner, if you reach the metal grid with enough speed.",
  ],
  one_pile: ["One pile", "Leaders draw from the same items as everyone else."],
  hit_drops_gear: ["Hits drop your gear", "A car that is hit ends its turn in gear 1."],
  banana_vanishes: ["Bananas vanish", "A banana goes once it has held a car."],
  ghost_random: ["Random ghost", "Chance picks the ghost’s victim."],
  lapped_get_bullet: [
    "Bullet Bill when lapped",
    "A car that falls a lap behind gets one, if its slot is empty.",
  ],
  lapped_finish_early: [
    "Lapped cars finish early",
    "Once the winner is home, everyone finishes at their next crossing of the line.",
  ],
  items_hit_legends: ["Items hit Legends", "Shells, horns and lightning can be aimed at them."],
  aggressive_legends: ["Aggressive Legends", "They may take two or three close corners in one move."],
  weather: ["Weather", "One weather card for the race, and a road condition at every corner."],
  mulligan: ["Mulligan", "Once, before your first plan, pay 1 Heat for a new hand."],
  heavy_rain: ["Heavy Rain cards", "Adds that expansion’s upgrades and sponsor, with supercool."],
  tunnel_vision: ["Tunnel Vision cards", "Adds that expansion’s upgrades and sponsor, with draft."],
};
