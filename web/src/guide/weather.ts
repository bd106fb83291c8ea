import { catalog, entry } from "../api/catalog";
import type { RoadToken } from "../generated/RoadToken";
import type { RoadTokenInfo } from "../generated/RoadTokenInfo";
import type { SectorEffects } from "../generated/SectorEffects";
import type { Weather } from "../generated/Weather";
import { t, type Values } from "../messages";

export const TOKEN_NAMES: Record<RoadToken, string> = {
  "limit+1": t("road-good-grip"),
  "limit-1": t("road-poor-grip"),
  overheat: t("road-overheat"),
  "free-boost": t("road-free-boost"),
  "slipstream+1": t("road-long-slipstream"),
  weather: t("road-weather"),
};

export const tokenInfo = (token: RoadToken): RoadTokenInfo => entry(catalog.road_tokens, token);

const change = (amount: number): Values => ({ count: Math.abs(amount), fewer: amount < 0 });
const said = (...parts: (string | false)[]): string[] => parts.filter((part) => part !== false);

function effectsOf(sector: SectorEffects): string[] {
  return said(
    sector.free_boost && t("effect-free-boost"),
    sector.no_cooldown && t("effect-no-cooldown"),
    sector.extra_cooldown && t("effect-extra-cooldown"),
    sector.no_slipstream && t("effect-no-slipstream"),
    sector.slipstream > 0 && t("effect-slipstream", { spaces: sector.slipstream }),
  );
}

export function weatherText(weather: Weather): string {
  const { heat, stress, heat_in_deck, heat_in_discard, sector } = entry(catalog.weathers, weather);
  return said(
    heat !== 0 && t("weather-heat", change(heat)),
    stress !== 0 && t("weather-stress", change(stress)),
    heat_in_deck > 0 && t("weather-heat-in-deck", { count: heat_in_deck }),
    heat_in_discard > 0 && t("weather-heat-in-discard", { count: heat_in_discard }),
    t("weather-sector", { effects: effectsOf(sector) }),
  ).join(" ");
}

export function tokenText(token: RoadToken, weather: Weather | null): string {
  const { limit, heat, sector } = tokenInfo(token);
  if (token === "weather") {
    const effects = weather ? effectsOf(entry(catalog.weathers, weather).sector) : t("effect-weather");
    return t("road-sector", { effects });
  }
  if (sector) return t("road-sector", { effects: effectsOf(sector) });
  const effects = said(
    limit !== 0 && t("effect-limit", change(limit)),
    heat > 0 && t("effect-heat", { heat }),
  );
  return t("road-corner", { effects });
}
