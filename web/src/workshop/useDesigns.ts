import { useEffect, useState } from "preact/hooks";
import { useLatestAnswer } from "../api/useAnswer";
import { isSame } from "../browser/same";
import { t } from "../messages";
import { listPieces, loadDesigns, type OwnDesigns } from "./designs";
import { strayProblem } from "./keeping/strays";
import { keepLooking } from "./keeping/useKeeper";

/** What the device has made, kept up to date with its other tabs. */
export function useDesigns(): { own?: OwnDesigns; problem?: string | null; reload: () => void } {
  const [round, setRound] = useState(0);
  const { value, problem, isBehind } = useLatestAnswer(round, loadDesigns);
  const reload = (): void => setRound((last) => last + 1);
  const isLoading = isBehind && !problem;
  useEffect(() => {
    // A load that is slower than the looking would be replaced for ever.
    if (!value || isLoading) return;
    const compare = async (): Promise<void> => {
      if (!isSame(await listPieces(), value.listing)) reload();
    };
    return keepLooking(() => compare().catch(() => {}));
  }, [value, isLoading]);
  const unsent = strayProblem.value && t("workshop-strays", { problem: strayProblem.value });
  return { own: value, problem: problem ?? unsent, reload };
}
