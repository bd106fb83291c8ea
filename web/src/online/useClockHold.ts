import { useLayoutEffect } from "preact/hooks";
import type { Playback } from "../race/playback";
import type { Table } from "../race/table";

/** The decision of this device's that the clock is running for, if there is one. */
export function timedDecision(table: Table): string | null {
  const { clock = null, cockpits, table: info } = table.latest.value ?? {};
  const due = cockpits?.find(({ prompt }) => prompt);
  return due && clock !== null && !info?.paused ? `${due.seat} ${due.decision}` : null;
}

/** Has the table hold its clock for as long as an animation stands between a driver and their choices. */
export function useClockHold(table: Table, playback: Playback): void {
  const delayed = playback.animating.value ? timedDecision(table) : null;
  // A refusal means that the seat has gone, and its clock with it.
  const watch = (watching: boolean): Promise<unknown> =>
    table.connection.send({ type: "watch", watching }).catch(() => {});

  // A page that was closed while it watched has left its hold behind.
  useLayoutEffect(() => {
    if (table.latest.peek()?.clock_held && timedDecision(table) && !delayed) void watch(false);
  }, []);

  useLayoutEffect(() => {
    if (delayed === null) return;
    let [timer, watching] = [0, true];
    void watch(true).then(() => {
      // The table waits only so long, and then the driver's time matters more than the show.
      if (watching) timer = window.setTimeout(() => playback.skip(), table.latest.peek()?.clock_held ?? 0);
    });
    return () => {
      watching = false;
      clearTimeout(timer);
      void watch(false);
    };
  }, [delayed]);
}
