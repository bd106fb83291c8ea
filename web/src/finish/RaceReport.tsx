import type { JSX } from "preact";
import type { Options } from "../generated/Options";
import type { Replay } from "../generated/Replay";
import type { Statistics } from "../generated/Statistics";
import { DriverLabel } from "../race/DriverLabel";
import { driverOf } from "../race/drivers";
import { raceResults, UNPLACED } from "../race/results";
import { Scroller } from "../ui/Scroller";
import { PlacesChart } from "./PlacesChart";

function columns({ items, shortcuts, spin_boost }: Options): [keyof Statistics, string][] {
  const all: [keyof Statistics, string, boolean][] = [
    ["finished", "Rounds", true],
    ["rounds_led", "Led", true],
    ["top_speed", "Top speed", true],
    ["heat_paid", "Heat paid", true],
    ["boosts", "Boosts", true],
    ["slipstreams", spin_boost ? "Spin Boosts" : "Slipstreams", true],
    ["spin_outs", "Spin-outs", true],
    ["shortcuts", "Shortcuts", shortcuts || items],
    ["items_used", "Items used", items],
    ["hits_taken", "Hits taken", items],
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
      <section class="panel stack" aria-label="Places by round">
        <h2>Places by round</h2>
        <PlacesChart lines={lines} />
      </section>
      <div class="panel stack">
        <h2>The race in numbers</h2>
        <Scroller class="statistics" label="Statistics">
          <table class="table">
            <thead>
              <tr>
                <th scope="col">Driver</th>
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
                    <td key={key}>{statistics[seat]?.[key] ?? "out"}</td>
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
