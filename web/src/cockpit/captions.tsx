import type { JSX } from "preact";
import { ItemIcon } from "../art/items";
import { SymbolIcon, type SymbolName } from "../art/symbols";
import { wrap } from "../board/road";
import { CardView, cardName } from "../cards/CardView";
import type { Action } from "../generated/Action";
import type { Offer } from "../generated/Offer";
import type { Outcome } from "../generated/Outcome";
import { itemOf, mention } from "../guide/items";
import { t } from "../messages";
import { rivalName } from "../race/drivers";
import { hazardOf, usesLeft } from "../race/items";
import { speedText } from "./forecast";
import { consequences, effects, isCost, type Note, note, notes } from "./notes";
import type { Situation } from "./seating";
import { heldItem, notesOnUse, titleOfUse } from "./uses";

/** What is written on a choice's button. */
export interface Caption {
  icon?: JSX.Element;
  title: string;
  notes: Note[];
  /** A word for its space on the board, where no picture stands for it. */
  mark?: string;
}

function pass({ path, outcomes, discards }: Offer, { race, cockpit }: Situation): Caption {
  const { step } = cockpit.mine;
  if (step === "keep")
    return {
      title: t("choice-go"),
      notes: [{ text: t("choice-go.detail") }, ...effects(outcomes, race)],
      mark: t("choice-go"),
    };
  const flag = outcomes.every(({ finishes }) => finishes) && outcomes.length > 0 && t("choice-flag");
  if (step !== "item" && step !== "drive")
    return {
      title: flag || (discards ? t("choice-end-turn") : t("choice-stop")),
      notes: effects(outcomes, race),
    };
  const speed = speedText(outcomes);
  const last = path.length > 1 && (flag || (discards && t("choice-drive-and-end", { speed })));
  return {
    title: last || t("choice-drive", { speed }),
    notes: notes(step === "item" && note("choice-keep-item"), ...consequences(outcomes, race)),
    mark: t("mark-drive"),
  };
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

export function actionIcon(action: Action, situation: Situation): JSX.Element | undefined {
  const symbol = SYMBOLS[action.type];
  if (symbol) return <SymbolIcon symbol={symbol} />;
  const used = situation.cockpit.mine.turn?.kart.used;
  const isUsed = used && (action.type === "drop" || action.type === "keep");
  const item = isUsed ? itemOf(situation.race, used) : heldItem(situation);
  return item && (isUsed || action.type === "use" || action.type === "horn-banana") ? (
    <ItemIcon item={item} />
  ) : undefined;
}

/** An action's name alone, without its number or its card. */
export function actionName(action: Action, situation: Situation): string {
  if (action.type === "use") return titleOfUse(action.item, situation);
  return action.type in SYMBOLS || ["pass", "direct", "keep"].includes(action.type)
    ? t(`action-${action.type}`)
    : t("action-discard");
}

/** For a button whose title has already said which way the car goes. */
const onShortcut = (outcomes: Outcome[]): Outcome[] =>
  outcomes.every(({ shortcut }) => shortcut)
    ? outcomes.map((one) => ({ ...one, shortcut: false }))
    : outcomes;

export function caption(offer: Offer, situation: Situation): Caption {
  const { action, outcomes } = offer;
  const { race, car } = situation;
  const icon = actionIcon(action, situation);
  const speed = speedText(outcomes);
  const held = heldItem(situation);
  const { step } = situation.cockpit.mine;
  // A button from a later step makes the car's move too.
  const isEarly = offer.path.length > 1 && (step === "item" || step === "drive");
  const keeps = notes(isEarly && step === "item" && note("choice-keep-item"));
  const drives = note("choice-then-drive", "speed", { speed });
  const move = (title: string, mark?: string, ...first: Note[]): Caption => ({
    icon,
    title,
    notes: [...first, ...consequences(outcomes, race)],
    mark,
  });
  // With nothing else left to decide the turn runs on from a chore, so that too says what the corners will take.
  const chore = (title: string, ...first: Note[]): Caption => ({
    icon,
    title,
    notes: notes(...first, isEarly && drives, ...keeps, ...effects(outcomes, race).filter(isCost)),
  });
  switch (action.type) {
    case "pass":
      return pass(offer, situation);
    case "use": {
      const { type, shortcut } = action.item;
      const rides = type !== "block" && held?.powers.includes("bullet");
      return {
        icon,
        title: titleOfUse(action.item, situation, offer.targets),
        notes: [
          rides ? { text: t("choice-to-corner") } : drives,
          ...notes(outcomes.some(({ hit }) => hit) && note("outcome-hit", undefined, {}, "bad")),
          ...consequences(shortcut ? onShortcut(outcomes) : outcomes, race),
          ...notesOnUse(action.item, situation),
        ],
        mark: type === "block" ? t("mark-block") : undefined,
      };
    }
    case "drive": {
      if (!action.shortcut)
        return { ...move(t("choice-drive", { speed }), t("mark-drive")), icon: undefined };
      const title = t("choice-shortcut", { speed });
      if (!outcomes.some(({ shortcut }) => shortcut))
        return move(title, undefined, note("choice-too-slow", undefined, {}, "warn"));
      const rest = effects(onShortcut(outcomes), race);
      return { icon, title, notes: [note("choice-token", "shortcut"), ...rest] };
    }
    case "boost":
      return move(t("choice-boost", { speed }), undefined, ...keeps);
    case "adrenaline":
    case "accelerate":
    case "draft":
      return move(t(`choice-${action.type}`, { speed }));
    case "slipstream":
      return move(t("choice-slipstream", action));
    case "spin-boost":
      return move(t("choice-spin-boost", { rival: rivalName(race, action.past) }));
    case "direct": {
      const title = t("choice-direct", { card: cardName(action.card) });
      const played = move(title, t("mark-direct"), drives);
      return { ...played, icon: <CardView card={action.card} /> };
    }
    case "cool":
    case "supercool":
    case "reduce":
      return chore(t(`choice-${action.type}`, action));
    case "scrap":
      return chore(t("choice-scrap"), note("choice-before-flip"));
    case "mulligan":
      return chore(t("choice-mulligan"), note("outcome-heat", "heat", { heat: 1 }, "warn"));
    case "salvage":
    case "keep":
      return chore(t(`choice-${action.type}`, { card: cardName(action.card) }));
    case "refresh":
      return chore(t("choice-refresh", { card: cardName(action.card) }), note("choice-on-top"));
    case "horn-banana": {
      const spent = held && t("use-sweep.detail", { item: mention(held), uses: usesLeft(held, car) - 1 });
      return chore(t("use-sweep", { hazard: hazardOf(race).hazard }), ...notes(!!spent && { text: spent }));
    }
    case "drop":
      return {
        icon,
        title: t("choice-drop", { spaces: wrap(car.at - action.space, race.game.track.length) }),
        notes: [],
      };
    default:
      return move(actionName(action, situation));
  }
}
