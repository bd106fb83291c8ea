import type { SymbolName } from "../art/symbols";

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
  ["flag", "topic-legends"],
  ["trophy", "topic-championship"],
  ["press", "topic-press"],
  ["slipstream", "topic-water"],
];

export const KEYS = ["cards", "press", "next", "undo", "hint", "skip", "replay", "close"];
