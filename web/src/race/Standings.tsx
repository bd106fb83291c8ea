import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { ItemBoxIcon, ItemIcon } from "../art/items";
import { SymbolIcon } from "../art/symbols";
import { cardName } from "../cards/CardView";
import type { CarView } from "../generated/CarView";
import type { PublicView } from "../generated/PublicView";
import type { RaceInfo } from "../generated/RaceInfo";
import { collected, itemOf, mention, withPower } from "../guide/items";
import { t } from "../messages";
import { Glyph } from "../ui/Glyph";
import { Portrait } from "../ui/Portrait";
import { tip } from "../ui/tooltip";
import { driverOf } from "./drivers";
import { HeatBar, heatCapacity } from "./gauges";
import { slotOf, usesLeft } from "./items";
import { useMood } from "./moods";
import { gapOf, shownLap } from "./progress";
import { UNPLACED } from "./results";

interface StandingsProps {
  race: RaceInfo;
  view: PublicView;
  focus?: number;
}

function summary(car: CarView): string {
  if (car.status.type === "finished") return t("standings-finished", { round: car.status.round });
  if (car.status.type === "out") return t("standings-out");
  return car.legend
    ? t("standings-legend", { lap: car.lap, rival: car.legend.rival === true })
    : t("standings-racing", { lap: car.lap, gear: car.gear });
}

/** All that is public about a car, a sentence each. */
function details(car: CarView, race: RaceInfo, gap: number | null): string[] {
  const known = car.item && itemOf(race, car.item);
  const banked = collected(race);
  const driven = !car.legend;
  return [
    t("standings-summary", { summary: summary(car) }),
    gap !== null && t("standings-behind", { spaces: gap }),
    driven && t("standings-piles", { heat: car.engine, deck: car.deck, discard: car.discard }),
    car.showing && t("standings-showing", { card: cardName(car.showing) }),
    car.legend?.speed && t("standings-top-speed", { speed: car.legend.speed + car.legend.bonus }),
    car.legend?.impeding && t("standings-impeding"),
    car.adrenaline && t("standings-adrenaline"),
    known
      ? t("standings-known-item", { item: mention(known), uses: usesLeft(known, car) })
      : car.holds_item && t("standings-item"),
    banked &&
      car.coins > 0 &&
      t("standings-banked", { items: mention(banked, car.coins), full: banked.collect ?? 0 }),
    car.incoming.length > 0 &&
      t("standings-incoming", { items: car.incoming.map((item) => mention(itemOf(race, item))) }),
    car.ink && t("standings-inked", { card: cardName(car.ink) }),
    driven && race.game.options.shortcuts && t("standings-tokens", { count: car.shortcuts }),
    car.upgrades.length > 0 && t("standings-upgrades", { cards: car.upgrades.map(cardName) }),
  ].filter((line) => typeof line === "string");
}

export function Slot({ race, car }: { race: RaceInfo; car: CarView }): JSX.Element {
  if (car.status.type === "finished") {
    return (
      <span class="slot">
        <SymbolIcon symbol="flag" />
      </span>
    );
  }
  const item = slotOf(race, car);
  return <span class="slot">{item ? <ItemIcon item={item} /> : car.holds_item && <ItemBoxIcon />}</span>;
}

function Standing({
  race,
  view,
  focus,
  car,
  seat,
}: StandingsProps & { car: CarView; seat: number }): JSX.Element {
  const driver = driverOf(race, seat);
  const { name, number } = driver;
  const gap = gapOf(car, view);
  const lines = details(car, race, gap);
  const active = "seat" in view.stage && view.stage.seat === seat;
  const out = car.status.type === "out";
  const title = out ? name : t("standings-title", { place: car.place, name });
  const banked = collected(race);
  const threats = [
    ...car.incoming.map((item) => itemOf(race, item)),
    car.ink && withPower(race, "ink"),
  ].filter((item) => !!item);
  return (
    <button
      type="button"
      class={`standing ${seat === focus ? "mine" : ""} ${active ? "active" : ""}`}
      aria-label={t("standings-label", { title, number, details: lines.join(" ") })}
      {...tip(
        title,
        lines.map((line) => <p key={line}>{line}</p>),
      )}
    >
      <span class="standing-place">
        <b class="display">{out ? UNPLACED : t("standings-place", { place: car.place })}</b>
        {gap !== null && <small>{t("standings-gap", { spaces: gap })}</small>}
      </span>
      <Portrait {...driver} mood={useMood(seat)} />
      <span class="standing-text">
        <b class="standing-name">
          {name}
          {banked && Array.from({ length: car.coins }, (_, coin) => <ItemIcon key={coin} item={banked} />)}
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
      {!car.legend && <HeatBar heat={car.engine} capacity={heatCapacity(race, car)} />}
      {car.legend?.impeding && <SymbolIcon symbol="barrier" />}
      {(car.status.type === "finished" || (race.game.options.items && !car.legend)) && (
        <Slot race={race} car={car} />
      )}
    </button>
  );
}

export function Standings(props: StandingsProps): JSX.Element {
  const { race, view, focus } = props;
  const { cars } = view;
  const panel = useRef<HTMLElement>(null);
  const place = cars[focus ?? -1]?.place;
  // A large field scrolls, and opens on the driver's own place.
  useLayoutEffect(() => {
    if (!panel.current || place === undefined) return;
    const { scrollWidth, scrollHeight, clientWidth, clientHeight } = panel.current;
    const share = (place - 0.5) / cars.length;
    panel.current.scrollTo(share * scrollWidth - clientWidth / 2, share * scrollHeight - clientHeight / 2);
  }, [place]);
  // Rows keep their order in the page and are placed by CSS, so that they slide as places change.
  return (
    <section ref={panel} class="panel standings" aria-label={t("standings")}>
      <div class="standings-head">
        <h2 class="eyebrow">{t("standings")}</h2>
        <b>{t("race-lap", { lap: shownLap(view, focus), laps: race.game.laps })}</b>
      </div>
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
