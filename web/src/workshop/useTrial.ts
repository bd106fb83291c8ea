import { stored } from "../browser/stored";

const REMEMBERED = 200;

/** How a piece of work is tried out. It is no part of the work. */
interface Trial {
  cars: number;
  /** For a track: `classic`, `kart`, or a variant's id after `variant:`. */
  rules?: string;
  /** For a variant: the id of a track in place of its own. */
  track?: string;
}

/** By the id of the work, the latest last. */
const trials = stored<{ all: [string, Trial][] }>("trials", { all: [] });

/** What was last chosen for this work in this browser, and a way to change it. */
export function useTrial(id: string): [Trial, (change: Partial<Trial>) => void] {
  const trial = new Map(trials.value.all).get(id) ?? { cars: 6 };
  const change = (part: Partial<Trial>): void => {
    const others = trials.value.all.filter(([other]) => other !== id).slice(-REMEMBERED);
    trials.value = { all: [...others, [id, { ...trial, ...part }]] };
  };
  return [trial, change];
}
