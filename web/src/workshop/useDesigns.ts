import { useEffect, useState } from "preact/hooks";
import { isSame } from "../api/same";
import { useLatestAnswer } from "../api/useAnswer";
import { t } from "../messages";
import { list, loadDesigns, type OwnDesigns } from "./designs";
import { strayProblem } from "./keeping/strays";
import { keepLooking } from "./keeping/useKeeper";

/** What the device has made, kept up to date with its other tabs. */
export function useDesigns(): { own?: OwnDesigns; problem?: string | null; reload: () => void } {
  const [round, setRound] = useState(0);
  const { value, problem } = useLatestAnswer(round, loadDesigns);
  const reload = (): void => setRound((last) => last + 1);
  useEffect(() => {
    if (!value) return;
    const compare = async (): Promise<void> => {
      if (!isSame(await list(), value.listing)) reload();
    };
    return keepLooking(() => compare().catch(() => {}));
  }, [value]);
  const unsent = strayProblem.value && t("workshop-strays", { problem: strayProblem.value });
  return { own: value, problem: problem ?? unsent, reload };
}
