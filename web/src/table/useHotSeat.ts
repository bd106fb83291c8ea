import { useLayoutEffect, useState } from "preact/hooks";
import type { Cockpit } from "../generated/Cockpit";

interface HotSeat {
  /** Whose hand may be on show: a lone person's always, and otherwise only once the cover is lifted. */
  shown?: Cockpit;
  /** Whose decision is next. */
  next?: Cockpit;
  lift: (seat: number) => void;
}

/** Passes one screen between its people. The cover drops whenever the holder has nothing left to decide. */
export function useHotSeat(cockpits: Cockpit[]): HotSeat {
  const [uncovered, lift] = useState<number | null>(null);
  const due = cockpits.filter(({ prompt }) => prompt);
  const current = due.find(({ seat }) => seat === uncovered);
  useLayoutEffect(() => {
    if (!current) lift(null);
  }, [current, uncovered]);
  return { shown: cockpits.length === 1 ? cockpits[0] : current, next: current ?? due[0], lift };
}
