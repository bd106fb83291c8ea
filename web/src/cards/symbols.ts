import type { SymbolName } from "../art/symbols";
import type { Card } from "../generated/Card";
import type { Face } from "../generated/Face";
import { signed, t } from "../messages";

type CardSymbol = Exclude<keyof Face & SymbolName, "speed">;

export const HEAT: Card = "H";
export const STRESS: Card = "S";

/** The Speed cards, at which a flip stops. */
export const isSpeed = (card: Card): boolean => /^[1-4]$/.test(card);

export const CARD_SYMBOLS: CardSymbol[] = [
  "flip",
  "heat",
  "scrap",
  "cooldown",
  "reduce",
  "salvage",
  "supercool",
  "direct",
  "accelerate",
  "draft",
  "slipstream",
  "limit",
  "refresh",
];

interface PrintedSymbol {
  symbol: CardSymbol;
  /** The number beside the icon, if it has one. */
  figure: string;
  name: string;
  meaning: string;
}

export function symbolsOf(face: Partial<Face>): PrintedSymbol[] {
  return CARD_SYMBOLS.flatMap((symbol) => {
    const amount = face[symbol];
    if (!amount) return [];
    const meaning = t(`symbol-${symbol}.text`, { n: Math.abs(Number(amount)), negative: Number(amount) < 0 });
    const figure = amount === true ? "" : symbol === "limit" ? signed(amount) : `${amount}`;
    return { symbol, figure, name: t(`symbol-${symbol}`), meaning };
  });
}
