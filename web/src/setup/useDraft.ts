import { type Dispatch, type StateUpdater, useLayoutEffect, useState } from "preact/hooks";
import type { NewTable } from "../generated/NewTable";
import type { TrackInfo } from "../generated/TrackInfo";
import { onKnownTracks } from "./remembered";

/** The form's table. Changes are kept with the page's entry in the history, so a reload or Back finds them. */
export function useDraft(
  tracks: TrackInfo[],
  first: () => NewTable,
): [NewTable, Dispatch<StateUpdater<NewTable>>] {
  const [opened] = useState(() => {
    const kept: NewTable | undefined = history.state?.draft;
    return kept ? { ...kept, setup: onKnownTracks(kept.setup, tracks) } : first();
  });
  const [draft, setDraft] = useState(opened);
  useLayoutEffect(() => {
    try {
      if (draft !== opened) history.replaceState({ draft }, "");
    } catch {
      // Browsers limit how often this is done. The next change keeps the whole form again.
    }
  }, [draft]);
  return [draft, setDraft];
}
