import { FluentNumber, type FluentVariable } from "@fluent/bundle";
import type { Message } from "../generated/Message";
import { bundle, GROUPING } from "./bundle";
import { list } from "./intl";

/** A truth is `[yes]` or `[no]` in a selector, and a list is joined as "a, b and c". */
export type Value = string | number | boolean | Message | readonly Value[];
export type Values = Record<string, Value | undefined>;

const isList = (value: Value): value is readonly Value[] => Array.isArray(value);

export function toFluent(value: Value): string | FluentNumber {
  if (typeof value === "string") return value;
  if (typeof value === "number") return new FluentNumber(value, GROUPING);
  if (typeof value === "boolean") return value ? "yes" : "no";
  return isList(value) ? list(value.map((item) => t("verbatim", { text: item }))) : say(value);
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

/** The message `code`, or its attribute `code.name`, from `locales/`. */
export function t(code: string, values: Values = {}): string {
  const given = Object.entries(values).flatMap(([name, value]) =>
    value === undefined ? [] : [[name, toFluent(value)]],
  );
  return format(code, Object.fromEntries(given));
}

/** A message that Rust named. */
export const say = ({ code, values }: Message): string => t(code, values);
