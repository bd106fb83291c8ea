import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import type { Message } from "../generated/Message";
import { bundle, GROUPING } from "./bundle";
import { Figure, list } from "./intl";

/** A truth is `[yes]` or `[no]` in a selector, and a list is joined as "a, b and c". */
export type Value = string | number | boolean | Figure | Message | readonly Value[];
export type Values = Record<string, Value | undefined>;

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

/** Stands for `<` in values while a message's tags are read, so that nobody's name is one. It is no character. */
const ESCAPED = "\uffff";
export const restore = (text: string): string => text.replaceAll(ESCAPED, "<");

export function toFluent(value: Value): FluentVariable {
  if (typeof value === "string") return value.replaceAll("<", ESCAPED);
  if (typeof value === "number") return new FluentNumber(value, GROUPING);
  if (value instanceof Figure) return value;
  if (typeof value === "boolean") return value ? "yes" : "no";
  return toFluent(isList(value) ? list(value.map((text) => t("verbatim", { text }))) : say(value));
}

/** A missing message or value is reported, and shows as its name: the race goes on. */
export function format(code: string, variables: Record<string, FluentVariable>): string {
  const [id = code, attribute] = code.split(".");
  const message = bundle.getMessage(id);
  const pattern = attribute ? message?.attributes[attribute] : message?.value;
  const faults = pattern ? [] : [new Error("There is no such message.")];
  const text = pattern ? bundle.formatPattern(pattern, variables, faults) : code;
  for (const fault of faults) console.error(`${code}: ${fault.message}`);
  return text;
}

/** The message `code`, or its attribute `code.name`, from `locales/`, as plain text. */
export function t(code: string, values: Values = {}): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, toFluent(value)]],
  );
  return restore(format(code, Object.fromEntries(given)).replace(/<\/?b>/g, ""));
}

/** A message that Rust named. */
export const say = ({ code, values }: Message): string => t(code, values);

export const isKnown = (code: string): boolean => bundle.hasMessage(code);
