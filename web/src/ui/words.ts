const ORDINALS = new Intl.PluralRules("en-GB", { type: "ordinal" });
const SUFFIXES: Partial<Record<Intl.LDMLPluralRule, string>> = { one: "st", two: "nd", few: "rd" };
const LIST = new Intl.ListFormat("en-GB");

export function ordinal(place: number): string {
  return `${place}${SUFFIXES[ORDINALS.select(place)] ?? "th"}`;
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}

export function list(parts: readonly string[]): string {
  return LIST.format(parts);
}

export function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function signed(amount: number): string {
  return amount < 0 ? `−${-amount}` : `+${amount}`;
}

/** "4" for equal values, else "4–7". */
export function span(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low === high ? `${low}` : `${low}–${high}`;
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  const certain = chance > 0.9999;
  return `${certain ? 100 : Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}
