import { FluentNumber } from "@fluent/bundle";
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

/** Short notes side by side: "pay 2 Heat · get an item". */
export const details = (...notes: (string | false | null | undefined)[]): string =>
  notes.filter(Boolean).join(" · ");

/** A number that keeps its format in a message, and can still choose a plural there. Its minus is a true one. */
export class Figure extends FluentNumber {
  constructor(amount: number, digits: number, signDisplay: Intl.NumberFormatOptions["signDisplay"] = "auto") {
    super(amount, { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });
  }

  override toString(): string {
    return this.value.toLocaleString(locale, this.opts).replace("-", "−");
  }
}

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

/** Never rounds work that is under way up to 100%. */
export function percentDone(share: number): string {
  return (Math.floor(100 * share) / 100).toLocaleString(locale, { style: "percent" });
}

export function date(when: Date | number, options: Intl.DateTimeFormatOptions): string {
  return transform(new Intl.DateTimeFormat(locale, options).format(when));
}
