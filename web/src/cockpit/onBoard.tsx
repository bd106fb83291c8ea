// What a turn's offers put on the board to be tapped.

import { ItemArt } from "../art/items";
import { SymbolArt } from "../art/symbols";
import type { Mark, Target } from "../board";
import type { Offer } from "../generated/Offer";
import { t } from "../messages";
import { carNumber } from "../race/drivers";
import { caption } from "./captions";
import { marksOf } from "./forecast";
import type { Situation } from "./seating";
import { heldItem } from "./uses";

/** A move that may end on several spaces is marked only while it is `foremost`, and cannot be tapped. */
export function marksFor(offer: Offer, situation: Situation, foremost: boolean, onPick: () => void): Mark[] {
  if (offer.action.type === "drop")
    return [{ at: offer.action.space, label: t("mark-drop"), tone: foremost ? "warn" : "info", onPick }];
  const { mark } = caption(offer, situation);
  const marks = marksOf(offer.outcomes, mark);
  if (mark && marks.length === 1) return marks.map((one) => ({ ...one, onPick }));
  return foremost && offer.outcomes.some(({ at }) => at !== situation.car.at) ? marks : [];
}

/** The cars that an item would be used on, or the one that would be jumped. */
export function targetsFor(offer: Offer, situation: Situation, onPick: () => void): Target[] {
  const { action } = offer;
  const item = heldItem(situation);
  const label = caption(offer, situation).title;
  if (action.type === "spin-boost")
    return [
      { car: carNumber(action.past), label, tone: "info", art: <SymbolArt symbol="spin-boost" />, onPick },
    ];
  if (action.type !== "use" || !item) return [];
  const named = action.item.target ?? null;
  return (named === null ? offer.targets : [named]).map((seat) => ({
    car: carNumber(seat),
    label,
    tone: "bad",
    art: <ItemArt item={item} />,
    onPick,
  }));
}
