import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Mood } from "../art/expressions";
import type { CarView } from "../generated/CarView";
import type { PublicView } from "../generated/PublicView";
import type { Deed } from "./narrate";

/** Of several things that a driver has to feel, the first of these shows. */
const STRONGEST_FIRST: Mood[] = ["dizzy", "worried", "hurt", "gloating", "inked", "eager", "leading"];

/** This round and the two before: an item that lands now can have been thrown that long ago. */
function recent(deeds: readonly Deed[]): readonly Deed[] {
  let rounds = 0;
  const start = deeds.findLastIndex(({ type }) => type === "round-started" && ++rounds === 3);
  return deeds.slice(Math.max(0, start));
}

/** What each seat has had to feel since its last turn began. */
function reactions(deeds: readonly Deed[], cars: number): Set<Mood>[] {
  const felt = Array.from({ length: cars }, () => new Set<Mood>());
  const feel = (seat: number | null | undefined, mood: Mood): unknown => felt[seat ?? -1]?.add(mood);
  // A hit does not say who threw the item.
  const throws: Extract<Deed, { type: "aimed" }>[] = [];
  const thrower = (seat: number, item: string): number | undefined => {
    const index = throws.findIndex((thrown) => thrown.target === seat && thrown.item === item);
    return index < 0 ? undefined : throws.splice(index, 1)[0]?.seat;
  };
  for (const deed of recent(deeds)) {
    switch (deed.type) {
      case "turn-started":
        felt[deed.seat]?.clear();
        break;
      case "aimed":
        throws.push(deed);
        break;
      case "hit":
        feel(deed.seat, "hurt");
        feel(thrower(deed.seat, deed.item), "gloating");
        break;
      case "averted":
        thrower(deed.seat, deed.item);
        if (deed.by) feel(deed.seat, "gloating");
        break;
      case "stolen":
        feel(deed.from, "hurt");
        if (deed.from !== null) feel(deed.seat, "gloating");
        break;
      case "spun-out":
      case "banana-held":
        feel(deed.seat, "dizzy");
        break;
      case "item-lost":
      case "cluttered":
        feel(deed.seat, "hurt");
        break;
      case "item-drawn":
      case "bullet-given":
        feel(deed.seat, "eager");
        break;
      case "moved":
        if (["spin-boost", "shortcut", "bullet-bill"].includes(deed.why)) feel(deed.seat, "eager");
        break;
    }
  }
  return felt;
}

function moodOf(car: CarView, felt: Set<Mood>, { round, stage }: PublicView): Mood {
  if (car.status.type === "out") return "glum";
  if (car.status.type === "finished") {
    // Until its round ends, another car can still finish further on.
    const settled = car.status.round < round || stage.type === "over";
    return car.place === 1 && settled ? "triumphant" : "glad";
  }
  if (car.incoming.length > 0) felt.add("worried");
  if (car.ink) felt.add("inked");
  if (car.place === 1 && round > 1) felt.add("leading");
  return STRONGEST_FIRST.find((mood) => felt.has(mood)) ?? "calm";
}

/** By seat. They follow from what is public alone, so a face gives nothing away, and needs no animation to change. */
export function moodsOf(view: PublicView, deeds: readonly Deed[]): Mood[] {
  const felt = reactions(deeds, view.cars.length);
  return view.cars.map((car, seat) => moodOf(car, felt[seat] ?? new Set(), view));
}

export const Moods = createContext<Mood[]>([]);

/** Away from a race's screen, everyone is calm. */
export const useMood = (seat: number): Mood => useContext(Moods)[seat] ?? "calm";
