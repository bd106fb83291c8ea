import type { JSX } from "preact";
import type { Options } from "../generated/Options";
import type { Replay } from "../generated/Replay";
import type { Statistics } from "../generated/Statistics";
import { t } from "../messages";
import { DriverLabel } from "../race/DriverLabel";
import { driverOf } from "../race/drivers";
import { raceResults, UNPLACED } from "../race/results";
import { Scroller } from "../ui/Scroller";
import { PlacesChart } from "./PlacesChart";

function columns({ items, shortcuts, spin_boost }: Options): [keyof Statistics, string][] {
  const all: [keyof Statistics, string, boolean][] = [
    ["finished", t("report-rounds"), true],
    ["rounds_led", t("report-led"), true],
    ["top_speed", t("report-top-speed"), true],
    ["heat_paid", t("report-heat"), true],
    ["boosts", t("report-boosts"), true],
    ["slipstreams", spin_boost ? t("report-spin-boosts") : t("report-slipstreams"), true],
    ["spin_outs", t("report-spin-outs"), true],
    ["shortcuts", t("report-shortcuts"), shortcuts || items],
    ["items_used", t("report-items"), items],
    ["hits_taken", t("report-hits"), items],
  ];
  return all.filter(([, , shown]) => shown).map(([key, title]) => [key, title]);
}

/** How a race went: places by round, and each driver's numbers. */
export function RaceReport({ replay, mine }: { replay: Replay; mine: number[] }): JSX.Element {
  const { race, rounds, statistics } = replay;
  const shown = columns(race.game.options);
  const lines = race.drivers.map((_, seat) => ({
    ...driverOf(race, seat),
    // A view is of a round's start, which is the end of the one before, or else of the finish.
    places: rounds.flatMap(({ view: { cars, round, stage } }, index) => {
      const car = cars[seat];
      if (!car || (index > 0 && car.status.type === "out")) return [];
      return { round: stage.type === "over" ? round : round - 1, place: car.place };
    }),
    out: statistics[seat]?.finished === null,
    bold: mine.includes(seat),
  }));
  return (
    <div class="results">
      <section class="panel stack" aria-label={t("report-places")}>
        <h2>{t("report-places")}</h2>
        <PlacesChart lines={lines} />
      </section>
      <div class="panel stack">
        <h2>{t("report-numbers")}</h2>
        <Scroller class="statistics" label={t("report-statistics")}>
          <table class="table">
            <thead>
              <tr>
                <th scope="col">{t("report-driver")}</th>
                {shown.map(([key, title]) => (
                  <th key={key} scope="col">
                    {title}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {raceResults(replay).map(({ seat, place }) => (
                <tr key={seat}>
                  <th scope="row">
                    <span class="rank display">{place ?? UNPLACED}</span>{" "}
                    <DriverLabel race={race} seat={seat} />
                  </th>
                  {shown.map(([key]) => (
                    <td key={key}>{statistics[seat]?.[key] ?? t("report-out")}</td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      </div>
    </div>
  );
}
