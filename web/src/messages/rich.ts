import type { FluentVariable } from "@fluent/bundle";
import { type ComponentChildren, h, isValidElement, type VNode } from "preact";
import { format, restore, toFluent, type Value } from "./text";

/** Makes an element of what a message has between `<name>` and `</name>`. */
type Wrapper = (children: ComponentChildren) => ComponentChildren;
type RichValues = Record<string, Value | VNode | Wrapper | undefined>;

const TAG = /<(\w+)(?:\/>|>(.*?)<\/\1>)/s;

const BOLD: Wrapper = (children) => h("b", null, children);

function read(text: string, values: RichValues): ComponentChildren[] {
  const tag = TAG.exec(text);
  if (!tag) return [restore(text)];
  const [whole, name = "", inside = ""] = tag;
  const value = values[name];
  const element = typeof value === "function" ? value(read(inside, values)) : value;
  return [
    restore(text.slice(0, tag.index)),
    element ?? restore(whole),
    ...read(text.slice(tag.index + whole.length), values),
  ];
}

/**
 * A message with elements in it. An element fills a `{ $gap }`, and a function wraps `<name>some words</name>`;
 * `<b>` needs none.
 */
export function rich(code: string, values: RichValues = {}): ComponentChildren {
  const variables: Record<string, FluentVariable> = {};
  for (const [name, value] of Object.entries(values)) {
    if (isValidElement(value)) {
      variables[name] = `<${name}/>`;
    } else if (value !== undefined && typeof value !== "function") {
      variables[name] = toFluent(value);
    }
  }
  return read(format(code, variables), { b: BOLD, ...values });
}
