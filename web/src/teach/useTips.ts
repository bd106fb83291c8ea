import { useEffect, useRef, useState } from "preact/hooks";
import { settings } from "../browser/settings";
import { stored } from "../browser/stored";
import type { Cockpit } from "../generated/Cockpit";
import type { Event } from "../generated/Event";
import { TIPS, type Tip } from "./tips";

export const seenTips = stored<Record<string, boolean>>("tips", {});

function markSeen(tips: Tip[]): void {
  seenTips.value = { ...seenTips.peek(), ...Object.fromEntries(tips.map(({ id }) => [id, true])) };
}

/**
 * The unseen tips for the decision that is due in `cockpit`, and a way past the first.
 * Only one that has been shown counts as seen, so any other comes back the next time that it applies.
 */
export function useTips(cockpit: Cockpit | undefined, events: readonly Event[]): [Tip[], () => void] {
  const [tips, setTips] = useState<Tip[]>([]);
  const lastLooked = useRef(new Map<number, number>());
  const wanted = settings.value.tips;

  useEffect(() => {
    if (!cockpit || !wanted) return setTips([]);
    const moment = { cockpit, events: events.slice(lastLooked.current.get(cockpit.seat) ?? events.length) };
    lastLooked.current.set(cockpit.seat, events.length);
    setTips(TIPS.filter((tip) => !seenTips.peek()[tip.id] && tip.applies(moment)));
  }, [cockpit?.seat, cockpit?.decision, wanted]);

  useEffect(() => markSeen(tips.slice(0, 1)), [tips]);
  return [tips, () => setTips(tips.slice(1))];
}
