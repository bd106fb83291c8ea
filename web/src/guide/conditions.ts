import type { RoadToken } from "../generated/RoadToken";
import type { Weather } from "../generated/Weather";

export const WEATHERS: Record<Weather, { setUp: string; sector: string }> = {
  sun: { setUp: "3 of your Heat start in the discard pile.", sector: "slipstream may be 2 longer" },
  cloud: { setUp: "You start with 1 Stress fewer.", sector: "there is no cooldown" },
  rain: { setUp: "3 of your Heat start in the deck.", sector: "you cool 1 more Heat" },
  storm: { setUp: "You start with 1 Stress more.", sector: "slipstream may be 2 longer" },
  snow: { setUp: "You start with 1 Heat fewer.", sector: "you cool 1 more Heat" },
  fog: { setUp: "You start with 1 Heat more.", sector: "there is no slipstream" },
};

export const ROAD_TOKENS: Record<RoadToken, { name: string; sector: boolean; effect: string }> = {
  "limit+1": { name: "Good grip", sector: false, effect: "the limit is 1 higher" },
  "limit-1": { name: "Poor grip", sector: false, effect: "the limit is 1 lower" },
  overheat: { name: "Overheat", sector: false, effect: "going over the limit costs 1 more Heat" },
  "free-boost": { name: "Free boost", sector: true, effect: "a boost costs no Heat" },
  "slipstream+1": { name: "Long slipstream", sector: true, effect: "slipstream may be 1 longer" },
  weather: { name: "Weather sector", sector: true, effect: "the weather takes effect" },
};

export function weatherText(weather: Weather): string {
  return `${WEATHERS[weather].setUp} In a weather sector, ${WEATHERS[weather].sector}.`;
}

export function tokenText(token: RoadToken, weather: Weather | null): string {
  const { sector, effect } = ROAD_TOKENS[token];
  const what = token === "weather" && weather ? WEATHERS[weather].sector : effect;
  return `${sector ? "Until the next corner" : "At this corner"}, ${what}.`;
}
