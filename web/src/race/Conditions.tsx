import type { JSX } from "preact";
import { WeatherArt } from "../art/conditions";
import { Icon } from "../art/Icon";
import { SymbolIcon } from "../art/symbols";
import type { GameSpec } from "../generated/GameSpec";
import { weatherText } from "../guide/conditions";
import { t } from "../messages";
import { tip } from "../ui/tooltip";
import { capitalise } from "../ui/words";

/** The race's weather and event, each of which explains itself. */
export function Conditions({ game }: { game: GameSpec }): JSX.Element {
  const { weather } = game;
  const { event } = game.options;
  return (
    <div class="row conditions">
      {weather && (
        <button type="button" class="chip" {...tip(capitalise(weather), weatherText(weather))}>
          <Icon>
            <WeatherArt weather={weather} />
          </Icon>
          {capitalise(weather)}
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
