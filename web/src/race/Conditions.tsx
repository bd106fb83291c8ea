import type { JSX } from "preact";
import { WeatherArt } from "../art/conditions";
import { Icon } from "../art/Icon";
import { SymbolIcon } from "../art/symbols";
import type { GameSpec } from "../generated/GameSpec";
import { weatherText } from "../guide/weather";
import { t } from "../messages";
import { tip } from "../ui/tooltip";

/** The race's variant, weather and event, each of which explains itself. */
export function Conditions({ game }: { game: GameSpec }): JSX.Element {
  const { weather, ruleset } = game;
  const { event } = game.options;
  return (
    <div class="row conditions">
      {ruleset.name && (
        <button
          type="button"
          class="chip"
          {...tip(ruleset.name, t("race-variant", { author: ruleset.author, signed: ruleset.author !== "" }))}
        >
          <SymbolIcon symbol="wrench" />
          <span class="variant-name">{ruleset.name}</span>
        </button>
      )}
      {weather && (
        <button type="button" class="chip" {...tip(t(`weather-${weather}`), weatherText(weather))}>
          <Icon>
            <WeatherArt weather={weather} />
          </Icon>
          {t(`weather-${weather}`)}
        </button>
      )}
      {event && (
        <button type="button" class="chip" {...tip(t(`event-${event}`), t(`event-${event}-text`))}>
          <SymbolIcon symbol="trophy" />
          {t(`event-${event}`)}
        </button>
      )}
    </div>
  );
}
