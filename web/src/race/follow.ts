import { isSpeed } from "../cards/symbols";
import type { CarView } from "../generated/CarView";
import type { Event } from "../generated/Event";
import type { PublicView } from "../generated/PublicView";

const EMPTY_SLOT = { holds_item: false, item: null, used: 0 };

/** What an event says has become of its seat's car. */
function carAfter(car: CarView, event: Event, lapLength: number): Partial<CarView> {
  if ("engine" in event) return { engine: event.engine };
  switch (event.type) {
    case "planned":
    case "plan-taken-back":
      return { planned: event.type === "planned" };
    case "consulted":
      return { tuning: event.more ? 1 : -1 };
    case "turn-started":
    case "impeding":
      return { legend: car.legend && { ...car.legend, impeding: event.type === "impeding" } };
    case "shifted":
      return { gear: event.gear };
    case "revealed":
      return {
        planned: false,
        played: event.ink ? [...event.cards, event.ink] : event.cards,
        ink: event.ink ? null : car.ink,
      };
    case "flipped":
      return (event.why === "flip" || event.why === "boost") && isSpeed(event.card)
        ? { played: [...car.played, event.card] }
        : {};
    case "moved": {
      const lap = Math.floor(Math.max(0, Math.min(event.to, car.finish - 1)) / lapLength) + 1;
      return { at: event.to, lane: event.lane, lap };
    }
    case "turn-ended":
      return { gear: event.gear, played: [] };
    case "item-drawn":
    case "bullet-given":
      return { holds_item: true };
    case "item-used":
      if (!car.holds_item) return { coins: 0 };
      return event.kept ? { item: event.item, used: car.used + 1 } : EMPTY_SLOT;
    case "item-lost":
      return EMPTY_SLOT;
    case "coin-banked":
      return { coins: event.coins };
    case "hit":
    case "averted":
      return { incoming: car.incoming.slice(1) };
    case "inked":
      return { ink: event.card };
    default:
      return {};
  }
}

function changeCar(view: PublicView, seat: number, change: (car: CarView) => Partial<CarView>): PublicView {
  return {
    ...view,
    cars: view.cars.map((car, index) => (index === seat ? { ...car, ...change(car) } : car)),
  };
}

/** The cars that are still racing share out their places by where they now stand. One that is `leaving` is last. */
function reordered(view: PublicView, leaving?: CarView): PublicView {
  const racing = view.cars.filter(({ status }) => status.type === "racing");
  const places = racing.map(({ place }) => place).sort((a, b) => a - b);
  racing.sort((a, b) => Number(a === leaving) - Number(b === leaving) || b.at - a.at || a.lane - b.lane);
  return {
    ...view,
    cars: view.cars.map((car) => ({ ...car, place: places[racing.indexOf(car)] ?? car.place })),
  };
}

/** The picture between two of the server's views: `view`, with the results that `event` reports copied in. */
export function follow(view: PublicView, event: Event, lapLength: number): PublicView {
  const next = "seat" in event ? changeCar(view, event.seat, (car) => carAfter(car, event, lapLength)) : view;
  switch (event.type) {
    case "round-started":
      return { ...next, round: event.round, stage: { type: "planning" } };
    case "turn-started":
      return { ...next, stage: { type: "turn", seat: event.seat } };
    case "legend-card-turned":
      return { ...next, legend_card: event.card };
    case "turn-ended":
      return reordered(next);
    case "finished":
      return changeCar(reordered(next), event.seat, () => ({
        status: { type: "finished", round: view.round },
      }));
    case "out":
      return changeCar(reordered(next, next.cars[event.seat]), event.seat, () => ({
        status: { type: "out", round: view.round },
        on_track: false,
      }));
    case "aimed":
      return changeCar(next, event.target ?? -1, (car) => ({ incoming: [...car.incoming, event.item] }));
    case "stolen": {
      const victim = next.cars[event.from ?? -1];
      if (event.from === null || !victim) return next;
      const { holds_item, item, used } = victim;
      return changeCar(
        changeCar(next, event.from, () => EMPTY_SLOT),
        event.seat,
        () => ({ holds_item, item, used }),
      );
    }
    case "banana-dropped":
      return event.space === null ? next : { ...next, bananas: [...next.bananas, event.space] };
    case "banana-gone":
      return { ...next, bananas: next.bananas.filter((space) => space !== event.space) };
    case "picked":
      return {
        ...changeCar(next, event.seat, (car) => ({ upgrades: [...car.upgrades, event.card] })),
        market: next.market.filter((_, index) => index !== next.market.indexOf(event.card)),
        stage: view.stage.type === "draft" ? { ...view.stage, seat: event.seat } : view.stage,
      };
    default:
      return next;
  }
}
