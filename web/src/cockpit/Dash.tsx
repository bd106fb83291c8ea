import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemInfo } from "../api/catalog";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { CardRow } from "../cards/CardView";
import type { Card } from "../generated/Card";
import { t } from "../messages";
import { DriverLabel } from "../race/DriverLabel";
import { GearStick, HeatGauge } from "../race/gauges";
import { anItem } from "../race/narrate";
import { Dialog } from "../ui/Dialog";
import { tip } from "../ui/tooltip";
import { heldItem } from "./captions";
import type { Seating } from "./seating";

function PilesDialog({ seating, onClose }: { seating: Seating; onClose: () => void }): JSX.Element {
  const { top, showing } = seating.car;
  const { piles } = seating.cockpit.mine;
  const groups: [string, Card[]][] =
    piles.type === "counted"
      ? [
          [t("piles-deck"), piles.deck],
          [t("piles-discard"), piles.discard],
        ]
      : [[t("piles-showing"), showing ? [showing] : []]];
  if (top.length > 0) groups.unshift([t("piles-top"), top.toReversed()]);
  return (
    <Dialog title={t("piles")} onClose={onClose}>
      {groups.map(([title, cards]) => (
        <div key={title} class="stack" style={{ "--card": "60px" }}>
          <h3 class="eyebrow">{title}</h3>
          {cards.length > 0 ? <CardRow cards={cards} /> : <p class="muted">{t("piles-empty")}</p>}
        </div>
      ))}
      {piles.type !== "counted" && <p class="muted">{t("piles-uncounted")}</p>}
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
        <Badge title={t("dash-tokens", { count: car.shortcuts })} text={t("dash-tokens-text")}>
          <SymbolIcon symbol="shortcut" />
          <b>{car.shortcuts}</b>
        </Badge>
      )}
      {car.adrenaline && (
        <Badge title={t("dash-adrenaline")} text={t("dash-adrenaline-text")}>
          <SymbolIcon symbol="adrenaline" />
        </Badge>
      )}
      {threat && (
        <Badge
          title={t("dash-incoming", { items: car.incoming.map(anItem) })}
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
          t("dash-gear"),
          "You play as many cards as your gear. Shifting by one is free, by two costs 1 Heat. Gear 1 cools 3 Heat, and gear 2 cools 1.",
        )}
      >
        <GearStick gear={gear} />
        <span class="eyebrow" aria-hidden="true">
          {t("dash-gear")}
        </span>
      </button>
      <button type="button" class="dial" {...tip(t("dash-engine"), t("dash-engine-text"))}>
        <HeatGauge heat={car.engine} capacity={race.facts.heat} cost={cost} />
        <span class="eyebrow" aria-hidden="true">
          {t("dash-heat")}
        </span>
      </button>
      <Badges seating={seating} />
      <button type="button" class="chip piles" onClick={() => setCounting(true)}>
        <span>{t("dash-deck", { count: car.deck })}</span>{" "}
        <span>{t("dash-discard", { count: car.discard })}</span>
      </button>
      {counting && <PilesDialog seating={seating} onClose={() => setCounting(false)} />}
    </div>
  );
}
