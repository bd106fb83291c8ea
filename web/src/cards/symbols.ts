import type { SymbolName } from "../art/symbols";
import type { Card } from "../generated/Card";
import type { Face } from "../generated/Face";
import { count, signed } from "../ui/words";

type CardSymbol = Exclude<keyof Face & SymbolName, "speed">;

export const HEAT: Card = "H";
export const STRESS: Card = "S";

/** The Speed cards, at which a flip stops. */
export const isSpeed = (card: Card): boolean => /^[1-4]$/.test(card);

/** Each Garage symbol's name, and its meaning with a given number on it. */
export const SYMBOL_TEXTS: Record<CardSymbol, [name: string, meaning: (amount: number) => string]> = {
  flip: ["Flip", (n) => `Adds ${count(n, "Speed card")} flipped from your deck.`],
  heat: ["Heat", (n) => `Costs ${n} Heat. If you cannot pay, a flip replaces the card.`],
  scrap: ["Scrap", (n) => `Sends ${count(n, "card")} from your deck to the discard pile.`],
  cooldown: ["Cooldown", (n) => `Returns up to ${n} more Heat from your hand to the engine.`],
  reduce: ["Reduce Stress", (n) => `Discard up to ${n} Stress from your hand.`],
  salvage: ["Salvage", (n) => `Shuffle up to ${count(n, "card")} from your discard pile into the deck.`],
  supercool: ["Supercool", (n) => `Returns up to ${n} Heat from your discard pile to the engine.`],
  direct: ["Direct play", () => "May be played from your hand after you move, for extra speed."],
  accelerate: ["Accelerate", () => "You may add 1 speed for each Speed card flipped this turn."],
  draft: ["Draft", (n) => `Close up behind the next car, if that takes ${count(n, "space")} at most.`],
  slipstream: ["Slipstream", (n) => `Your slipstream may be ${n} longer.`],
  limit: [
    "Corner limit",
    (n) => `Every corner’s limit is ${Math.abs(n)} ${n < 0 ? "lower" : "higher"} for you.`,
  ],
  refresh: ["Refresh", () => "May go back on top of your deck after the turn."],
};

interface PrintedSymbol {
  symbol: CardSymbol;
  /** The number beside the icon, if it has one. */
  figure: string;
  name: string;
  meaning: string;
}

export function symbolsOf(face: Partial<Face>): PrintedSymbol[] {
  return (Object.keys(SYMBOL_TEXTS) as CardSymbol[]).flatMap((symbol) => {
    const amount = face[symbol];
    if (!amount) return [];
    const [name, meaning] = SYMBOL_TEXTS[symbol];
    const figure = amount === true ? "" : symbol === "limit" ? signed(amount) : `${amount}`;
    return { symbol, figure, name, meaning: meaning(Number(amount)) };
  });
}
