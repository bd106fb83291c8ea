import { effect, type Signal, signal } from "@preact/signals";

/** A signal that this browser remembers. Where storage is refused or damaged, it starts from the defaults. */
export function stored<T extends object>(name: string, defaults: T): Signal<T> {
  const key = `heatkart.${name}.v1`;
  const value = signal(defaults);
  try {
    value.value = { ...defaults, ...JSON.parse(localStorage.getItem(key) ?? "{}") };
  } catch {
    // The defaults stand.
  }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, text);
    } catch {
      // The value lasts as long as the page.
    }
  });
  return value;
}
