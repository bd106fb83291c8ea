import { useEffect, useRef, useState } from "preact/hooks";
import { useAnswer } from "../api/useAnswer";
import { t } from "../messages";
import { list, loadDesigns, type OwnDesigns } from "./designs";
import { strayProblem } from "./keeping/strays";
import { keepLooking } from "./keeping/useKeeper";
import { isSame } from "./work";

/** What the device has made, kept up to date with its other tabs. */
export function useDesigns(): { own?: OwnDesigns; problem?: string | null; reload: () => void } {
  const [round, setRound] = useState(0);
  const { value, problem } = useAnswer(round, loadDesigns);
  const reload = (): void => setRound((last) => last + 1);
  useEffect(() => {
    if (!value) return;
    const compare = async (): Promise<void> => {
      if (!isSame(await list(), value.listing)) reload();
    };
    return keepLooking(() => compare().catch(() => {}));
  }, [value]);
  // The old stays on show until the new has come.
  const shown = useRef(value);
  shown.current = value ?? shown.current;
  const unsent = strayProblem.value && t("workshop-strays", { problem: strayProblem.value });
  return { own: shown.current, problem: problem ?? unsent, reload };
}
