// What a turn's offers put on the board to be tapped.

import type { JSX } from "preact";
import { ItemArt } from "../art/items";
import { SymbolArt, type SymbolName } from "../art/symbols";
import type { Mark, Target } from "../board";
import type { Action } from "../generated/Action";
import type { Offer } from "../generated/Offer";
import { t } from "../messages";
import { carNumber } from "../race/drivers";
import { actionName, caption } from "./captions";
import { marksOf } from "./forecast";
import { consequences, inWords } from "./notes";
import type { Situation } from "./seating";
import { heldItem } from "./uses";

const MOVES: Partial<Record<Action["type"], SymbolName>> = {
  adrenaline: "adrenaline",
  accelerate: "accelerate",
  draft: "draft",
  slipstream: "slipstream",
  "spin-boost": "spin-boost",
};

/** A picture for each thing on the way that is more than driving the cards. */
function picturesOf(path: Action[], situation: Situation): JSX.Element[] {
  const item = heldItem(situation);
  return path.flatMap((action) => {
    if (action.type === "use") return item ? <ItemArt item={item} /> : [];
    const symbol = action.type === "drive" && action.shortcut ? "shortcut" : MOVES[action.type];
    return symbol ? <SymbolArt symbol={symbol} /> : [];
  });
}

/** The space where a whole way through the rest of the turn ends. */
export function markOfEnding({ path, outcomes }: Offer, situation: Situation, onPick: () => void): Mark[] {
  const moves = path.filter((action) => picturesOf([action], situation).length > 0);
  const name = t("mark-ending", {
    moves: moves.map((action) => actionName(action, situation)),
    count: moves.length,
    cost: inWords(consequences(outcomes, situation.race)),
  });
  const art = picturesOf(path, situation);
  return marksOf(outcomes, art.length === 0 ? t("mark-drive") : undefined)
    .filter(({ at }) => at !== situation.car.at)
    .map((mark) => ({ ...mark, art, name, onPick }));
}

/** Where one button leads. A move that may end on several spaces is marked only while it is `foremost`. */
export function marksFor(offer: Offer, situation: Situation, foremost: boolean, onPick: () => void): Mark[] {
  if (offer.action.type === "drop")
    return [{ at: offer.action.space, label: t("mark-drop"), tone: foremost ? "warn" : "info", onPick }];
  const { mark } = caption(offer, situation);
  const art = mark ? [] : picturesOf([offer.action], situation);
  const marks = marksOf(offer.outcomes, mark);
  const moves = offer.outcomes.some(({ at }) => at !== situation.car.at);
  // Only endings can be tapped, so that a tap on a space always means the same.
  if (marks.length === 1 && (mark || art.length > 0))
    return moves ? marks.map((one) => ({ ...one, art })) : [];
  return foremost && moves ? marks : [];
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
