import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { pace } from "../browser/settings";
import { play } from "../browser/sound";
import type { CarView } from "../generated/CarView";
import { t } from "../messages";

const SHOWN_MS = 1900;

/** The start lights, and the news of each new lap. It holds nothing up. */
export function Banner({
  car,
  laps,
  onGrid,
}: {
  car: CarView;
  laps: number;
  onGrid: boolean;
}): JSX.Element | null {
  const [news, setNews] = useState<"start" | number | null>(null);
  const furthest = useRef(onGrid ? 0 : car.lap);
  useEffect(() => {
    if (car.lap <= furthest.current || pace.peek() === 0) return setNews(null);
    const starting = furthest.current === 0;
    furthest.current = car.lap;
    setNews(starting ? "start" : car.lap);
    play(starting ? "start" : car.lap === laps ? "final-lap" : "lap");
    const timer = setTimeout(() => setNews(null), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [car.lap]);

  if (news === null) return null;
  return (
    <div class={`banner display ${news === laps ? "final-lap" : ""}`} aria-hidden="true">
      {news === "start" ? (
        <div class="lights">
          <span />
          <span />
          <span />
        </div>
      ) : news === laps ? (
        t("race-final-lap")
      ) : (
        t("race-lap", { lap: news, laps })
      )}
    </div>
  );
}
