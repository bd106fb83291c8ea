import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { SymbolIcon, type SymbolName } from "../art/symbols";
import { CardView, cardName } from "../cards/CardView";
import type { Action } from "../generated/Action";
import type { Offer } from "../generated/Offer";
import { itemOf, mention } from "../guide/items";
import { t } from "../messages";
import { rivalName } from "../race/drivers";
import { hazardOf, usesLeft } from "../race/items";
import { consequences, details, effects, speedText } from "./forecast";
import type { Situation } from "./seating";
import { heldItem, notesOnUse, titleOfUse } from "./uses";

/** What is written on a choice's button. */
export interface Caption {
  icon?: JSX.Element;
  title: string;
  detail: string;
  /** A word for its space on the board; without one, the space is marked only while the button is in focus. */
  mark?: string;
}

function pass(offer: Offer, situation: Situation): Caption {
  switch (situation.cockpit.mine.step) {
    case "item":
      return {
        title: t("choice-drive", { speed: speedText(offer.outcomes) }),
        detail: details(t("choice-keep-item"), consequences(offer.outcomes, situation.race)),
        mark: t("mark-drive"),
      };
    case "keep":
      return { title: t("choice-go"), detail: t("choice-go.detail"), mark: t("choice-go") };
    default: {
      const finishes = offer.outcomes.some(({ finishes }) => finishes);
      const title = finishes ? t("choice-flag") : offer.discards ? t("choice-end-turn") : t("choice-stop");
      return { title, detail: effects(offer.outcomes, situation.race) };
    }
  }
}

const SYMBOLS: Partial<Record<Action["type"], SymbolName>> = {
  adrenaline: "adrenaline",
  boost: "boost",
  accelerate: "accelerate",
  draft: "draft",
  slipstream: "slipstream",
  "spin-boost": "spin-boost",
  cool: "cooldown",
  reduce: "reduce",
  supercool: "supercool",
  scrap: "scrap",
  salvage: "salvage",
  refresh: "refresh",
  drive: "shortcut",
  mulligan: "refresh",
};

/** An action's name alone, for one that is not available. */
export function actionName(action: Action, situation: Situation): string {
  if (action.type === "use") return titleOfUse(action.item, situation);
  return action.type in SYMBOLS || action.type === "pass" || action.type === "direct"
    ? t(`action-${action.type}`)
    : t("action-discard");
}

export function caption(offer: Offer, situation: Situation): Caption {
  const { action, outcomes } = offer;
  const { race, car } = situation;
  const symbol = SYMBOLS[action.type];
  const icon = symbol && <SymbolIcon symbol={symbol} />;
  const detail = consequences(outcomes, race);
  const speed = speedText(outcomes);
  const held = heldItem(situation);
  switch (action.type) {
    case "pass":
      return pass(offer, situation);
    case "use": {
      const rides = action.item.type !== "block" && held?.powers.includes("bullet");
      const move = rides ? t("choice-to-corner") : t("choice-then-drive", { speed });
      return {
        icon: held && <ItemIcon item={held} />,
        title: titleOfUse(action.item, situation, offer.targets),
        detail: details(move, detail, notesOnUse(action.item, situation)),
        mark: t("mark-item"),
      };
    }
    case "drive": {
      if (!action.shortcut) return { title: t("choice-drive", { speed }), detail, mark: t("mark-drive") };
      const cost = outcomes.some(({ shortcut }) => shortcut) ? t("choice-token") : t("choice-too-slow");
      return {
        icon,
        title: t("choice-shortcut", { speed }),
        detail: details(cost, detail),
        mark: t("action-drive"),
      };
    }
    case "boost":
      return { icon, title: t("choice-boost", { speed }), detail };
    case "adrenaline":
    case "accelerate":
    case "draft":
      return { icon, title: t(`choice-${action.type}`, { speed }), detail, mark: t(`action-${action.type}`) };
    case "slipstream":
      return { icon, title: t("choice-slipstream", action), detail, mark: t("mark-slipstream") };
    case "spin-boost":
      return {
        icon,
        title: t("choice-spin-boost", { rival: rivalName(race, action.past) }),
        detail,
        mark: t("mark-spin-boost"),
      };
    case "direct":
      return {
        icon: <CardView card={action.card} />,
        title: t("choice-direct", { card: cardName(action.card) }),
        detail: details(t("choice-direct.detail", { speed }), detail),
        mark: t("mark-direct"),
      };
    case "cool":
    case "supercool":
    case "reduce":
      return { icon, title: t(`choice-${action.type}`, action), detail: "" };
    case "scrap":
    case "mulligan":
      return { icon, title: t(`choice-${action.type}`), detail: t(`choice-${action.type}.detail`) };
    case "salvage":
      return { icon, title: t("choice-salvage", { card: cardName(action.card) }), detail: "" };
    case "refresh":
      return {
        icon,
        title: t("choice-refresh", { card: cardName(action.card) }),
        detail: t("choice-refresh.detail"),
      };
    case "keep":
      return {
        icon: <CardView card={action.card} />,
        title: t("choice-keep", { card: cardName(action.card) }),
        detail: "",
      };
    case "horn-banana":
      return {
        icon: held && <ItemIcon item={held} />,
        title: t("use-sweep", { hazard: hazardOf(race).hazard }),
        detail: held ? t("use-sweep.detail", { item: mention(held), uses: usesLeft(held, car) - 1 }) : "",
      };
    case "drop": {
      const { length } = race.game.track;
      const behind = (((car.at - action.space) % length) + length) % length;
      const used = situation.cockpit.mine.turn?.kart.used;
      return {
        icon: used ? <ItemIcon item={itemOf(race, used)} /> : undefined,
        title: t("choice-drop", { spaces: behind }),
        detail: "",
      };
    }
    default:
      return { icon, title: actionName(action, situation), detail };
  }
}
