import type { JSX } from "preact";
import { itemInfo } from "../api/catalog";
import { ItemIcon } from "../art/items";
import { SymbolIcon, type SymbolName } from "../art/symbols";
import { CardView, cardName } from "../cards/CardView";
import type { Action } from "../generated/Action";
import type { Item } from "../generated/Item";
import type { ItemUse } from "../generated/ItemUse";
import type { Offer } from "../generated/Offer";
import { mention } from "../race/drivers";
import { anItem } from "../race/narrate";
import { count } from "../ui/words";
import { consequences, speedText } from "./forecast";
import type { Situation } from "./seating";

/** What is written on a choice's button. */
export interface Caption {
  icon?: JSX.Element;
  title: string;
  detail: string;
  /** A word for its space on the board; without one, the space is marked only while the button is in focus. */
  mark?: string;
}

/** The item in the slot, which three coins also fill. */
export function heldItem({ cockpit, car }: Situation): Item | null {
  return cockpit.mine.item ?? (car.coins === 3 ? "coin" : null);
}

/** `target` is null for a miss, and left out while it is not known. */
export function titleOfUse(use: ItemUse, situation: Situation, target?: number | null): string {
  const item = heldItem(situation);
  const name = item ? itemInfo(item).name : "Item";
  const aimed = "target" in use ? use.target : target;
  const whom = aimed === null || aimed === undefined ? null : mention(situation.race, aimed);
  switch (use.type) {
    case "block": {
      const [first] = situation.car.incoming;
      return first ? `Block ${anItem(first)}` : "Block";
    }
    case "green-shell":
    case "red-shell":
    case "blue-shell":
    case "horn":
    case "lightning":
      if (whom) return `${name} at ${whom}`;
      return target === null ? `${name}: no target` : name;
    case "mushroom":
      return use.shortcut ? `${name}: shortcut` : `${name} +${itemInfo("mushroom").bonus}`;
    case "star":
      return `${use.take_hit ? "Take the hit, star" : name}${use.shortcut ? ": shortcut" : ` +${use.bonus}`}`;
    case "ghost":
      return whom ? `Steal from ${whom}` : "Send the ghost";
    case "coins":
      return `Spend coins +${itemInfo("coin").bonus}`;
    case "banana":
      return "Drop the banana";
    case "ink":
      return "Ink the others";
    case "bullet-bill":
      return `Ride ${name}`;
  }
}

function pass(offer: Offer, situation: Situation): Caption {
  const detail = consequences(offer.outcomes);
  switch (situation.cockpit.mine.step) {
    case "item":
      return {
        title: `Drive ${speedText(offer.outcomes)}`,
        detail: `keep your item · ${detail}`,
        mark: "Drive",
      };
    case "keep":
      return { title: "Go", detail: "discard the other played cards", mark: "Go" };
    default: {
      const finishes = offer.outcomes.some(({ finishes }) => finishes);
      const title = finishes ? "Take the flag" : offer.discards ? "End turn" : "Stop here";
      return { title, detail: detail === "free" ? "" : detail };
    }
  }
}

const REACTIONS: Partial<Record<Action["type"], [SymbolName, string]>> = {
  adrenaline: ["adrenaline", "Adrenaline"],
  boost: ["boost", "Boost"],
  accelerate: ["accelerate", "Accelerate"],
  draft: ["draft", "Draft"],
  slipstream: ["slipstream", "Slipstream"],
  "spin-boost": ["spin-boost", "Spin Boost"],
  cool: ["cooldown", "Cool"],
  reduce: ["reduce", "Shed Stress"],
  supercool: ["supercool", "Supercool"],
  scrap: ["scrap", "Scrap"],
  salvage: ["salvage", "Salvage"],
  direct: ["direct", "Direct play"],
  refresh: ["refresh", "Refresh"],
  drive: ["shortcut", "Shortcut"],
  mulligan: ["refresh", "New hand"],
};

/** An action's name alone, for one that is not available. */
export function actionName(action: Action, situation: Situation): string {
  if (action.type === "use") return titleOfUse(action.item, situation);
  if (action.type === "pass") return "Keep the item";
  return REACTIONS[action.type]?.[1] ?? "Discard";
}

export function caption(offer: Offer, situation: Situation): Caption {
  const { action, outcomes } = offer;
  const { race, car } = situation;
  const [symbol, name = ""] = REACTIONS[action.type] ?? [];
  const icon = symbol && <SymbolIcon symbol={symbol} />;
  const detail = consequences(outcomes);
  switch (action.type) {
    case "pass":
      return pass(offer, situation);
    case "use": {
      const title = titleOfUse(action.item, situation, offer.target);
      const move = action.item.type === "bullet-bill" ? "to the corner" : `drive ${speedText(outcomes)}`;
      return {
        icon: <ItemIcon item={heldItem(situation) ?? "box"} />,
        title,
        detail: `${move} · ${detail}`,
        mark: "Item",
      };
    }
    case "drive":
      return action.shortcut
        ? {
            icon,
            title: `Shortcut at ${speedText(outcomes)}`,
            detail: outcomes.some(({ shortcut }) => shortcut)
              ? `spend a token · ${detail}`
              : `too slow without a boost · ${detail}`,
            mark: "Shortcut",
          }
        : { title: `Drive ${speedText(outcomes)}`, detail, mark: "Drive" };
    case "adrenaline":
    case "boost":
    case "accelerate":
      return {
        icon,
        title: `${name} to ${speedText(outcomes)}`,
        detail,
        mark: action.type === "boost" ? undefined : name,
      };
    case "slipstream":
      return { icon, title: `${name} +${action.distance}`, detail, mark: "Slip" };
    case "spin-boost":
      return { icon, title: `${name} past ${mention(race, action.past)}`, detail, mark: "Jump" };
    case "draft":
      return { icon, title: "Draft up", detail, mark: name };
    case "direct":
      return {
        icon: <CardView card={action.card} />,
        title: `Play ${cardName(action.card)}`,
        detail: `speed ${speedText(outcomes)} · ${detail}`,
        mark: "Play",
      };
    case "cool":
    case "supercool":
      return { icon, title: `${name} ${action.count} Heat`, detail: "" };
    case "reduce":
      return { icon, title: `Shed ${action.count} Stress`, detail: "" };
    case "scrap":
      return { icon, title: "Scrap now", detail: "before your next flip" };
    case "salvage":
      return { icon, title: `Salvage ${cardName(action.card)}`, detail: "" };
    case "refresh":
      return { icon, title: `Refresh ${cardName(action.card)}`, detail: "back on top of the deck" };
    case "keep":
      return { icon: <CardView card={action.card} />, title: `Keep ${cardName(action.card)}`, detail: "" };
    case "horn-banana":
      return { icon: <ItemIcon item="horn" />, title: "Blast the banana", detail: "spends the horn" };
    case "drop": {
      const { length } = race.game.track;
      const behind = (((car.at - action.space) % length) + length) % length;
      return { icon: <ItemIcon item="banana" />, title: `${count(behind, "space")} back`, detail: "" };
    }
    default:
      return { icon, title: name, detail };
  }
}
