import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { cardName } from "../cards/CardView";
import type { CarView } from "../generated/CarView";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { Glyph } from "../ui/Glyph";
import { Roundel } from "../ui/Roundel";
import { tip } from "../ui/tooltip";
import { count, list, ordinal } from "../ui/words";
import { driverOf } from "./drivers";
import { HeatBar } from "./gauges";
import { anItem } from "./narrate";
import { UNPLACED } from "./results";

interface StandingsProps {
  race: RaceInfo;
  view: PublicView;
  focus?: number;
}

function summary(car: CarView): string {
  if (car.status.type === "finished") return `Finished in round ${car.status.round}`;
  if (car.status.type === "out") return "Out of the race";
  if (car.legend) return `Lap ${car.lap} · Legend`;
  return `Lap ${car.lap} · gear ${car.gear}`;
}

/** All that is public about a car, a sentence each. */
function details(car: CarView, { game }: RaceInfo): string[] {
  const driven = !car.legend;
  return [
    `${summary(car)}.`,
    driven &&
      `${car.engine} Heat in the engine. ${count(car.deck, "card")} in the deck, ${car.discard} discarded.`,
    car.showing && `Top discard: ${cardName(car.showing)}.`,
    car.legend?.speed && `Top speed this round: ${car.legend.speed + car.legend.bonus}.`,
    car.adrenaline && "Has adrenaline this round.",
    car.holds_item && "Holds an item.",
    car.coins > 0 && `${count(car.coins, "coin")} of the 3 that buy speed.`,
    car.incoming.length > 0 && `Incoming: ${list(car.incoming.map(anItem))}.`,
    car.ink && `Inked: must play a ${cardName(car.ink)}.`,
    driven && game.options.shortcuts && `${count(car.shortcuts, "shortcut token")} left.`,
    car.upgrades.length > 0 && `Upgrades: ${list(car.upgrades.map(cardName))}.`,
  ].filter((line) => typeof line === "string");
}

function Slot({ car }: { car: CarView }): JSX.Element {
  if (car.status.type === "finished") {
    return (
      <span class="slot">
        <SymbolIcon symbol="flag" />
      </span>
    );
  }
  return (
    <span class="slot">
      {car.holds_item ? <ItemIcon item="box" /> : car.coins === 3 && <ItemIcon item="coin" />}
    </span>
  );
}

function Standing({
  race,
  view,
  focus,
  car,
  seat,
}: StandingsProps & { car: CarView; seat: number }): JSX.Element {
  const { name, colour, number } = driverOf(race, seat);
  const lines = details(car, race);
  const active = "seat" in view.stage && view.stage.seat === seat;
  const out = car.status.type === "out";
  const title = out ? name : `${ordinal(car.place)}: ${name}`;
  const threats = car.ink ? [...car.incoming, "ink"] : car.incoming;
  return (
    <button
      type="button"
      class={`standing ${seat === focus ? "mine" : ""} ${active ? "active" : ""}`}
      aria-label={`${title}, car ${number}. ${lines.join(" ")}`}
      {...tip(
        title,
        lines.map((line) => <p key={line}>{line}</p>),
      )}
    >
      <span class="standing-place display">{out ? UNPLACED : car.place}</span>
      <Roundel colour={colour} number={number} />
      <span class="standing-text">
        <b class="standing-name">
          {name}
          {Array.from({ length: car.coins }, (_, coin) => (
            <ItemIcon key={coin} item="coin" />
          ))}
          {view.stage.type === "planning" && car.planned && <Glyph name="tick" />}
        </b>
        <span class="standing-facts">{summary(car)}</span>
      </span>
      {threats.length > 0 && (
        <span class="incoming">
          {threats.slice(0, 3).map((item, index) => (
            <ItemIcon key={index} item={item} />
          ))}
        </span>
      )}
      {!car.legend && <HeatBar heat={car.engine} capacity={race.facts.heat} />}
      {(car.status.type === "finished" || (race.game.options.items && !car.legend)) && <Slot car={car} />}
    </button>
  );
}

export function Standings(props: StandingsProps): JSX.Element {
  const { cars } = props.view;
  // Rows keep their order in the page and are placed by CSS, so that they slide as places change.
  return (
    <section class="panel standings" aria-label="Standings">
      <h2 class="eyebrow">Standings</h2>
      <ul
        class={cars.length > 8 ? "standings-rows crowded" : "standings-rows"}
        style={{ "--cars": cars.length }}
      >
        {cars.map((car, seat) => (
          <li key={seat} style={{ "--rank": car.place - 1 }}>
            <Standing {...props} car={car} seat={seat} />
          </li>
        ))}
      </ul>
    </section>
  );
}
