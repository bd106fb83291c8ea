import { language } from "./language";

const { locale, transform } = language;

function joiner(options: Intl.ListFormatOptions): (parts: readonly string[]) => string {
  const format = new Intl.ListFormat(locale, options);
  return (parts) =>
    format
      .formatToParts(parts)
      .map(({ type, value }) => (type === "literal" ? transform(value) : value))
      .join("");
}

/** "a, b and c". */
export const list = joiner({ type: "conjunction" });
/** "a, b or c". */
export const either = joiner({ type: "disjunction" });
/** "a, b, c". */
export const series = joiner({ type: "unit", style: "short" });

export function decimal(amount: number, digits: number): string {
  return amount.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

/** "+2", or "−2" with a true minus. */
export function signed(amount: number): string {
  return (amount || 0).toLocaleString(locale, { signDisplay: "always" }).replace("-", "−");
}

/** "4" for equal values, else "4–7". */
export function span(values: readonly number[]): string {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  return low === high ? low.toLocaleString(locale) : new Intl.NumberFormat(locale).formatRange(low, high);
}

/** Never rounds a possibility to 0% or a doubt to 100%. */
export function percent(chance: number): string {
  const shown = chance > 0.9999 ? 1 : Math.min(0.99, Math.max(0.01, chance));
  return shown.toLocaleString(locale, { style: "percent" });
}

export function date(when: Date | number, options: Intl.DateTimeFormatOptions): string {
  return transform(new Intl.DateTimeFormat(locale, options).format(when));
}
