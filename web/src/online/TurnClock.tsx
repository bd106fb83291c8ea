import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { t } from "../messages";
import type { TableProps } from "../race/seats";
import { Glyph } from "../ui/Glyph";
import { clockReading } from "./clockReading";

const TICK_MS = 250;
const URGENT_SECONDS = 10;

/** Counts down from what the server last said was left, so a device with the wrong time shows it right. */
export function TurnClock({ table, info: { paused } }: TableProps): JSX.Element | null {
  const latest = table.latest.value;
  const toldAt = useMemo(Date.now, [latest]);
  const left = latest?.clock ?? null;
  const secondsLeft = (): number =>
    Math.max(0, Math.ceil(((left ?? 0) - (paused ? 0 : Date.now() - toldAt)) / 1000));
  const [, redraw] = useState(0);
  useEffect(() => {
    if (left === null) return;
    const timer = setInterval(() => redraw(secondsLeft()), TICK_MS);
    return () => clearInterval(timer);
  }, [latest]);
  if (left === null) return null;

  const seconds = secondsLeft();
  const urgent = !paused && seconds <= URGENT_SECONDS && latest?.cockpits?.some(({ prompt }) => prompt);
  return (
    <span
      class={urgent ? "chip turn-clock urgent" : "chip turn-clock"}
      role="timer"
      aria-label={paused ? t("online-clock-paused") : t("setup-clock")}
    >
      <Glyph name={paused ? "pause" : "clock"} />
      {clockReading(seconds)}
    </span>
  );
}
