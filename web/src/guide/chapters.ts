import type { SymbolName } from "../art/symbols";
import type { Ability } from "../generated/Ability";

/** Its message is the heading, and has a `.text`. */
export type Topic = readonly [symbol: SymbolName, code: string];

export const BASICS: Topic[] = [
  ["flag", "topic-aim"],
  ["speed", "topic-cards"],
  ["limit", "topic-corners"],
  ["heat", "topic-heat"],
  ["cooldown", "topic-cooldown"],
  ["spin", "topic-spin-out"],
  ["stress", "topic-stress"],
];

export const TURN: Topic[] = [
  ["speed", "topic-move"],
  ["adrenaline", "topic-adrenaline"],
  ["boost", "topic-boost"],
  ["slipstream", "topic-slipstream"],
  ["limit", "topic-pay"],
  ["refresh", "topic-draw"],
  ["heat", "topic-cluttered"],
];

export const KART: Topic[] = [
  ["flip", "topic-items"],
  ["spin", "topic-hit"],
  ["spin-boost", "topic-spin-boost"],
  ["shortcut", "topic-shortcuts"],
];

export const MODULES: Topic[] = [
  ["wrench", "topic-garage"],
  ["cooldown", "topic-weather"],
  ["trophy", "topic-championship"],
  ["press", "topic-press"],
  ["slipstream", "topic-water"],
  ["gravel", "topic-gravel"],
];

export const ABILITY_SYMBOLS: Record<Ability, SymbolName> = {
  slipstream: "slipstream",
  "full-throttle": "accelerate",
  draft: "draft",
  "adjust-limit": "limit",
  reckless: "boost",
  impeding: "barrier",
  nimble: "swerve",
};

export const LEGENDS: Topic[] = [
  ["flag", "topic-legends"],
  ["trophy", "topic-levels"],
  ["star", "topic-stars"],
  ["rival", "topic-rivals"],
  ...Object.entries(ABILITY_SYMBOLS).map(([id, symbol]): Topic => [symbol, `ability-${id}`]),
];

export const KEYS = ["cards", "press", "next", "undo", "hint", "skip", "replay", "close"];
