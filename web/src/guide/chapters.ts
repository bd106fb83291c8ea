import type { SymbolName } from "../art/symbols";

export type Topic = readonly [symbol: SymbolName, title: string, text: string];

export const BASICS: Topic[] = [
  [
    "flag",
    "The aim",
    "Be first over the line after the last lap. Cars that finish in the same round are placed by how far they got.",
  ],
  [
    "speed",
    "Pick cards",
    "Everyone picks at once, in secret. You play as many cards as your gear, and drive their sum. Shifting one gear is free; two cost 1 Heat.",
  ],
  [
    "limit",
    "Corners",
    "Each corner line has a limit. Cross it faster and you pay the difference in Heat. What counts is your speed for the whole turn.",
  ],
  [
    "heat",
    "Heat",
    "Heat that you pay leaves the engine for your discard pile, and later clogs your hand: it cannot be played or discarded.",
  ],
  [
    "cooldown",
    "Cooldown",
    "Gear 1 puts up to 3 Heat from your hand back in the engine, and gear 2 puts back 1.",
  ],
  [
    "spin",
    "Spinning out",
    "If you cannot pay for a corner you go back to before its line, in gear 1, with 1 more Stress card (2 from gear 3 or 4).",
  ],
  [
    "stress",
    "Stress",
    "A Stress card is a gamble: it turns over cards from your deck until it finds a Speed card, worth 1 to 4. It cannot be discarded.",
  ],
];

export const TURN: Topic[] = [
  [
    "speed",
    "1. Reveal and move",
    "The leader goes first. You can pass any car, but if the space that you reach is full you stop behind it.",
  ],
  [
    "adrenaline",
    "2. Adrenaline",
    "The last car (the last two, when five or more started) may add 1 to its speed and cool 1 more Heat.",
  ],
  [
    "boost",
    "3. Boost and cool down",
    "Once a turn, pay 1 Heat to turn over a Speed card and drive that much further. It adds to your speed in corners.",
  ],
  [
    "slipstream",
    "4. Slipstream",
    "Beside or right behind another car, you may move 2 more. It does not add to your speed, and cannot take you over the finish.",
  ],
  ["limit", "5. Pay for corners", "Every corner that you crossed this turn is checked in order."],
  ["refresh", "6. Discard and draw", "Throw away any cards but Heat and Stress, then draw back up to 7."],
  [
    "heat",
    "A cluttered hand",
    "With too few playable cards for your gear, you make up the number with Heat. The car stays where it is and drops to gear 1.",
  ],
];

export const KART: Topic[] = [
  [
    "flip",
    "Items",
    "Drive onto or past an item box with an empty slot to draw an item, and use it on a later turn, as your cards are revealed. The two leaders draw from a weaker set.",
  ],
  [
    "spin",
    "Being hit",
    "An item aimed at you lands when you next reveal, and lowers that turn’s speed. Only the first in the queue hits. An item with a shield can block it.",
  ],
  [
    "spin-boost",
    "Spin Boost",
    "Replaces slipstream. Within one space of another car, jump to two spaces past it, then do the same with the next car, for as long as there is one.",
  ],
  [
    "shortcut",
    "Shortcuts",
    "Start your turn on the metal grid and reach speed 3 (4 from the rear space) to skip the corner. You have two tokens a race; a mushroom or a star needs none.",
  ],
];

export const MODULES: Topic[] = [
  [
    "wrench",
    "Garage",
    "Three upgrades, dealt or drafted, replace your 0, your 5 and the Heat card in your deck. Their symbols act on the turn in which you play them.",
  ],
  [
    "cooldown",
    "Weather",
    "One weather card changes the set-up, and every corner gets a road token, for itself or for the sector after it.",
  ],
  [
    "flag",
    "Legends",
    "Cars without cards. Before a corner’s Legends line they drive their top speed, but stop short of the corner. Past the line they take it at its limit plus 0 to 3.",
  ],
  [
    "trophy",
    "Championship",
    "A season of races, each with an event, for 9, 6, 4, 3, 2 and 1 points. You draft one upgrade before each race and keep it.",
  ],
  [
    "press",
    "Press corners",
    "In a championship, cross one by slipstream, or at 2 or more over its limit, to gain a sponsor card: an upgrade that works once.",
  ],
  [
    "slipstream",
    "Water and tunnels",
    "Shifting down costs 1 more Heat on a flooded space. In a tunnel you cannot discard.",
  ],
];

export const KEYS: [key: string, effect: string][] = [
  ["1–9", "Pick, or put back, the first to the ninth card of your hand."],
  ["Enter", "Press the focused button. Each decision starts on its main one."],
  ["Tab", "Go to the next choice or card."],
  ["U", "Undo, or take your plan back."],
  ["H", "Ask the coach for a hint."],
  ["S", "Skip the animation."],
  ["J K L", "In a replay: a round back, play or pause, a round on."],
  ["Esc", "Close a dialog or a tooltip."],
];
