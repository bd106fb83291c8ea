import { type Signal, signal } from "@preact/signals";

/** The secret that a link brought as `#name=…`. It leaves the address at once, and whoever uses it sets it to null. */
export function fragment(name: string): Signal<string | null> {
  const secret = signal<string | null>(null);
  const take = (): void => {
    const found = new URLSearchParams(location.hash.slice(1)).get(name);
    if (found === null) return;
    history.replaceState(null, "", location.pathname + location.search);
    secret.value = found;
  };
  take();
  // Pasting a link over the page's own address does not load the page again.
  addEventListener("hashchange", take);
  return secret;
}
