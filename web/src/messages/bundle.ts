import { FluentBundle, type FluentFunction, FluentNumber, FluentResource } from "@fluent/bundle";
import { language } from "./language";

/** Years and other numbers of four digits stay whole. */
export const GROUPING = { useGrouping: "min2" } as const;

/** The library's own drops `type: "ordinal"`, which Rust's takes, and Intl's styles. */
const NUMBER: FluentFunction = ([number], named) => {
  const options = Object.entries(named).map(([name, option]) => [name, option.valueOf()]);
  return new FluentNumber(Number(number?.valueOf()), { ...GROUPING, ...Object.fromEntries(options) });
};

export const bundle = new FluentBundle(language.locale, {
  functions: { NUMBER },
  transform: language.transform,
  // No language here is written from right to left.
  useIsolating: false,
});

// Whatever imports this waits for it, so there is no moment without messages.
const { files } = await language.load();
for (const file of Object.values(files)) bundle.addResource(new FluentResource(file));
