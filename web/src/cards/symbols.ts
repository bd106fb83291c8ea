import { catalog, face } from "../api/catalog";
import type { SymbolName } from "../art/symbols";
import type { Card } from "../generated/Card";
import type { Face } from "../generated/Face";
import { signed, t } from "../messages";

type CardSymbol = Exclude<keyof Face & SymbolName, "speed">;

export const HEAT: Card = "H";
export const STRESS: Card = "S";

/** The Speed cards, at which a flip stops. */
export const isSpeed = (card: Card): boolean => catalog.speed_cards.includes(card);

/** The least and the most that a flip is worth. */
export function flipRange(): { low: number; high: number } {
  const speeds = catalog.speed_cards.flatMap((card) => face(card).speed);
  return { low: Math.min(...speeds), high: Math.max(...speeds) };
}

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
  "slipstream_again",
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

export function symbolsOf(printed: Partial<Face>): PrintedSymbol[] {
  return CARD_SYMBOLS.flatMap((symbol) => {
    const amount = printed[symbol];
    if (!amount) return [];
    const meaning = t(`symbol-${symbol}.text`, { n: Math.abs(Number(amount)), negative: Number(amount) < 0 });
    const figure = amount === true ? "" : symbol === "limit" ? signed(amount) : `${amount}`;
    return { symbol, figure, name: t(`symbol-${symbol}`), meaning };
  });
}
