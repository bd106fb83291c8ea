import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { CardRow } from "../cards/CardView";
import type { Card } from "../generated/Card";
import type { ItemInfo } from "../generated/ItemInfo";
import { itemOf, itemText, mention } from "../guide/items";
import { figures, rulesOf } from "../guide/rules";
import { say, t } from "../messages";
import { DriverLabel } from "../race/DriverLabel";
import { GearStick, HeatGauge, heatCapacity } from "../race/gauges";
import { usesLeft } from "../race/items";
import { Dialog } from "../ui/Dialog";
import { tip } from "../ui/tooltip";
import type { Seating } from "./seating";
import { heldItem } from "./uses";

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
  children: ComponentChildren;
}): JSX.Element {
  return (
    <button type="button" class="dash-badge" aria-label={title} {...tip(title, text)}>
      {children}
    </button>
  );
}

function threatText({ hit, hit_heat, hit_stress }: ItemInfo): string {
  const harms = [
    hit > 0 && t("incoming-speed", { speed: hit }),
    hit_heat > 0 && t("race-heat", { heat: hit_heat }),
    hit_stress > 0 && t("incoming-stress", { stress: hit_stress }),
  ].filter((harm) => harm !== false);
  return t("incoming.text", { harms, count: harms.length });
}

function Badges({ seating }: { seating: Seating }): JSX.Element {
  const { car, race } = seating;
  const item = heldItem(seating);
  const incoming = car.incoming.map((id) => itemOf(race, id));
  const [threat] = incoming;
  return (
    <div class="dash-badges">
      {item && (
        <Badge
          title={
            item.uses > 1
              ? t("item-with-uses", { name: item.title, uses: usesLeft(item, car) })
              : say(item.title)
          }
          text={itemText(item)}
        >
          <ItemIcon item={item} />
          {item.uses > 1 && <b>{usesLeft(item, car)}</b>}
        </Badge>
      )}
      {race.game.options.shortcuts && (
        <Badge title={t("dash-tokens", { count: car.shortcuts })} text={t("dash-tokens-text")}>
          <SymbolIcon symbol="shortcut" />
          <b>×{car.shortcuts}</b>
        </Badge>
      )}
      {car.adrenaline && (
        <Badge title={t("dash-adrenaline")} text={t("dash-adrenaline-text")}>
          <SymbolIcon symbol="adrenaline" />
        </Badge>
      )}
      {threat && (
        <Badge
          title={t("incoming", { items: incoming.map((one) => mention(one)) })}
          text={threatText(threat)}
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
        {...tip(t("dash-gear"), t("dash-gear-text", figures(rulesOf(race))))}
      >
        <GearStick gear={gear} gears={race.game.ruleset.numbers.cooldown.length} />
        <span class="eyebrow" aria-hidden="true">
          {t("dash-gear")}
        </span>
      </button>
      <button type="button" class="dial" {...tip(t("dash-engine"), t("dash-engine-text"))}>
        <HeatGauge heat={car.engine} capacity={heatCapacity(race, car)} cost={cost} />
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
