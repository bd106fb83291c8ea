import type { JSX } from "preact";
import { t } from "../messages";
import { labelled, Select } from "../ui/fields";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const CLOCKS = [30, MINUTE, 2 * MINUTE, 5 * MINUTE, HOUR, 12 * HOUR, DAY, 3 * DAY];
const UNITS = [
  [DAY, "day"],
  [HOUR, "hour"],
  [MINUTE, "minute"],
] as const;

export function clockName(seconds: number): string {
  const [length, unit] = UNITS.find(([length]) => seconds % length === 0) ?? [1, "second"];
  return t(`setup-clock-${unit}`, { count: seconds / length });
}

interface ClockFieldProps {
  clock?: number | null;
  onChange: (clock: number | null) => void;
}

export function ClockField({ clock, onChange }: ClockFieldProps): JSX.Element {
  return (
    <Select
      {...labelled("setup-clock")}
      value={clock ?? null}
      choices={[[null, t("ui-none")], ...CLOCKS.map((seconds) => [seconds, clockName(seconds)] as const)]}
      onChange={onChange}
    />
  );
}
