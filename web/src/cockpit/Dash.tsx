import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemInfo } from "../api/catalog";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { CardRow } from "../cards/CardView";
import type { Card } from "../generated/Card";
import { DriverLabel } from "../race/DriverLabel";
import { GearStick, HeatGauge } from "../race/gauges";
import { anItem } from "../race/narrate";
import { Dialog } from "../ui/Dialog";
import { tip } from "../ui/tooltip";
import { count, list } from "../ui/words";
import { heldItem } from "./captions";
import type { Seating } from "./seating";

function PilesDialog({ seating, onClose }: { seating: Seating; onClose: () => void }): JSX.Element {
  const { top, showing } = seating.car;
  const { piles } = seating.cockpit.mine;
  const groups: [string, Card[]][] =
    piles.type === "counted"
      ? [
          ["Deck, in no order", piles.deck],
          ["Discard pile", piles.discard],
        ]
      : [["Top of the discard pile", showing ? [showing] : []]];
  if (top.length > 0) groups.unshift(["On top of the deck", top.toReversed()]);
  return (
    <Dialog title="Your cards" onClose={onClose}>
      {groups.map(([title, cards]) => (
        <div key={title} class="stack" style={{ "--card": "60px" }}>
          <h3 class="eyebrow">{title}</h3>
          {cards.length > 0 ? <CardRow cards={cards} /> : <p class="muted">Nothing to show.</p>}
        </div>
      ))}
      {piles.type !== "counted" && <p class="muted">This table plays without the memory aid.</p>}
    </Dialog>
  );
}

function Badge({
  title,
  text,
  children,
}: {
  title: string;
  text: string;
  children: JSX.Element | JSX.Element[];
}): JSX.Element {
  return (
    <button type="button" class="dash-badge" aria-label={title} {...tip(title, text)}>
      {children}
    </button>
  );
}

function Badges({ seating }: { seating: Seating }): JSX.Element {
  const { car, race } = seating;
  const item = heldItem(seating);
  const [threat] = car.incoming;
  return (
    <div class="dash-badges">
      {item && (
        <Badge title={itemInfo(item).name} text={itemInfo(item).text}>
          <ItemIcon item={item} />
        </Badge>
      )}
      {race.game.options.shortcuts && (
        <Badge
          title={count(car.shortcuts, "shortcut token")}
          text="Start a turn on a metal grid to spend one and skip the corner."
        >
          <SymbolIcon symbol="shortcut" />
          <b>{car.shortcuts}</b>
        </Badge>
      )}
      {car.adrenaline && (
        <Badge
          title="Adrenaline"
          text="You are at the back: this turn you may add 1 speed and cool 1 more Heat."
        >
          <SymbolIcon symbol="adrenaline" />
        </Badge>
      )}
      {threat && (
        <Badge
          title={`Incoming: ${list(car.incoming.map(anItem))}`}
          text={`The first takes ${itemInfo(threat).hit} off your next speed. Previews count it in.`}
        >
          <span class="incoming">
            <ItemIcon item={threat} />
          </span>
        </Badge>
      )}
    </div>
  );
}

/** The instruments: gear, Heat, what the driver carries, and the piles. */
export function Dash({ seating }: { seating: Seating }): JSX.Element {
  const { car, race, cockpit } = seating;
  const { cost, gear = car.gear } = seating.preview.value;
  const [counting, setCounting] = useState(false);
  return (
    <div class="dash">
      <div class="dash-driver">
        <DriverLabel race={race} seat={cockpit.seat} />
      </div>
      <button
        type="button"
        class="dial"
        {...tip(
          "Gear",
          "You play as many cards as your gear. Shifting by one is free, by two costs 1 Heat. Gear 1 cools 3 Heat, and gear 2 cools 1.",
        )}
      >
        <GearStick gear={gear} />
        <span class="eyebrow" aria-hidden="true">
          Gear
        </span>
      </button>
      <button
        type="button"
        class="dial"
        {...tip(
          "Heat in the engine",
          "Pays for fast corners, boosts and double shifts. If a corner costs more than you have, you spin out.",
        )}
      >
        <HeatGauge heat={car.engine} capacity={race.facts.heat} cost={cost} />
        <span class="eyebrow" aria-hidden="true">
          Heat
        </span>
      </button>
      <Badges seating={seating} />
      <button type="button" class="chip piles" onClick={() => setCounting(true)}>
        <span>Deck {car.deck}</span> <span>Discard {car.discard}</span>
      </button>
      {counting && <PilesDialog seating={seating} onClose={() => setCounting(false)} />}
    </div>
  );
}
