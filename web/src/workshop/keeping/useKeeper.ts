import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { useLocation } from "preact-iso";
import { useAnswer } from "../../api/useAnswer";
import { onWake } from "../../browser/waking";
import { t } from "../../messages";
import { announce } from "../../ui/notices";
import type { Work } from "../work";
import { type Craft, Keeper } from "./keeper";
import { editorPath } from "./pieces";

const LOOK_MS = 2000;

/** A number that is still being typed counts. */
export function finishTyping(): void {
  document.querySelector("input[type=number]:focus")?.dispatchEvent(new Event("change"));
}

/** It rejects if the server refuses. */
export async function save(keeper: Keeper<Work>): Promise<void> {
  await keeper.save();
  announce(t("workshop-saved"));
}

/** Calls `look` often while the page is on show, until the function that it returns is called. */
export function keepLooking(look: () => void): () => void {
  const timer = setInterval(() => document.hidden || look(), LOOK_MS);
  const ignoreWaking = onWake(look);
  addEventListener("focus", look);
  return () => {
    clearInterval(timer);
    ignoreWaking();
    removeEventListener("focus", look);
  };
}

function attend(keeper: Keeper<Work>): () => void {
  const listening = new AbortController();
  // A phone may end a hidden page without another word.
  const leave = (event: Event): void => {
    if (event.type !== "pagehide" && !document.hidden) return;
    finishTyping();
    keeper.hurry();
  };
  addEventListener("pagehide", leave, { signal: listening.signal });
  document.addEventListener("visibilitychange", leave, { signal: listening.signal });
  const stopLooking = keepLooking(() => keeper.sync());
  return () => {
    listening.abort();
    stopLooking();
    keeper.close();
  };
}

/** Opens the work with this id or, if there is none, what `begin` makes of the address's `from`. */
export function useKeeper<T extends Work>(
  craft: Craft<T>,
  id: string,
  begin: (from: string) => Promise<T>,
): { keeper?: Keeper<T>; problem?: string } {
  const { query, route } = useLocation();
  // The address follows work that has become a copy, and that must not open it anew.
  const visit = useRef<{ id: string; keeper?: Keeper<T> }>({ id });
  if (id !== visit.current.id && id !== visit.current.keeper?.id.value) visit.current = { id };
  const { value: keeper, problem } = useAnswer(visit.current, () =>
    Keeper.open(craft, id, () => {
      if (query.from) return begin(query.from);
      throw new Error(t("workshop-missing", { kind: craft.kind }));
    }),
  );
  Object.assign(visit.current, { id, keeper });

  const movedTo = keeper?.id.value;
  useEffect(() => {
    if (movedTo && movedTo !== id) route(editorPath({ kind: craft.kind, id: movedTo }), true);
  }, [movedTo]);
  useLayoutEffect(() => keeper && attend(keeper), [keeper]);
  return { keeper, problem };
}
