import { t } from "../messages";

/** The time left. Days and hours are the nearest, so that a clock that has just started reads as it was set. */
export function clockReading(seconds: number): string {
  const [minutes, hours] = [Math.floor(seconds / 60), Math.round(seconds / 3600)];
  if (hours >= 48) return t("setup-clock-day", { count: Math.round(hours / 24) });
  return minutes >= 100
    ? t("online-clock-hours", { count: hours })
    : `${minutes}:${`${seconds % 60}`.padStart(2, "0")}`;
}
