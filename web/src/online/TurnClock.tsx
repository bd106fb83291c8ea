import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../messages";
import type { Playback } from "../race/playback";
import type { TableProps } from "../race/seats";
import { Glyph } from "../ui/Glyph";
import { clockReading } from "./clockReading";
import { timedDecision, useClockHold } from "./useClockHold";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** Counts down from what the server last said was left, so a device with the wrong time shows it right. */
export function TurnClock({
  table,
  info: { paused },
  playback,
}: TableProps & { playback: Playback }): JSX.Element | null {
  useClockHold(table, playback);
  const latest = table.latest.value;
  const toldAt = useMemo(Date.now, [latest]);
  const [left, held] = [latest?.clock ?? null, latest?.clock_held ?? 0];
  const animating = playback.animating.value;
  const read = (): { seconds: number; waits: boolean } => {
    const run = paused || animating ? 0 : Math.max(0, Date.now() - toldAt - held);
    return {
      seconds: Math.max(0, Math.ceil(((left ?? 0) - run) / 1000)),
      waits: animating || (held > 0 && run === 0),
    };
  };
  const [, redraw] = useState("");
  useEffect(() => {
    if (left === null) return;
    const timer = setInterval(() => redraw(JSON.stringify(read())), TICK_MS);
    return () => clearInterval(timer);
  }, [latest, animating]);

  const due = timedDecision(table) !== null;
  // Somebody else's time belongs to a turn that this screen has not come to yet.
  if (left === null || (animating && !due && !paused)) return null;
  const { seconds, waits } = read();
  const urgent = due && !waits && seconds <= URGENT_SECONDS;
  return (
    <span
      class={urgent ? "chip turn-clock urgent" : "chip turn-clock"}
      role="timer"
      aria-label={paused ? t("online-clock-paused") : waits ? t("online-clock-held") : t("setup-clock")}
    >
      <Glyph name={paused || waits ? "pause" : "clock"} />
      {clockReading(seconds)}
    </span>
  );
}
