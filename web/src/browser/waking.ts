const TICK_MS = 1000;
/** Time that passes between two ticks of a page on show only if the device has slept. */
const SLEEP_MS = 5000;

/** Calls `wake` whenever the page may have missed something, until the function that it returns is called. */
export function onWake(wake: () => void): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let ticked = Date.now();
  const woke = (): void => {
    ticked = Date.now();
    wake();
  };
  document.addEventListener("visibilitychange", () => document.hidden || woke(), { signal });
  addEventListener("pageshow", ({ persisted }) => persisted && woke(), { signal });
  addEventListener("online", woke, { signal });
  // A laptop's lid can close and open without any event. A hidden page's timers are always late.
  const timer = setInterval(() => {
    if (!document.hidden && Date.now() - ticked > SLEEP_MS) woke();
    ticked = Date.now();
  }, TICK_MS);
  return () => {
    listening.abort();
    clearInterval(timer);
  };
}
