import type { JSX } from "preact";
import { carColour } from "../art/colours";
import type { RaceInfo } from "../generated/RaceInfo";
import { Scroller } from "../ui/Scroller";
import { driverOf } from "./drivers";
import type { Chapter } from "./narrate";

export function Log({ race, chapters }: { race: RaceInfo; chapters: Chapter[] }): JSX.Element {
  return (
    <Scroller class="panel log" label="Race log">
      <div>
        {chapters.length === 0 && (
          <>
            <h2 class="eyebrow">On the grid</h2>
            <p class="log-line muted">
              Pick as many cards as the gear you want, and drive their sum. Take a corner above its limit and
              you pay the difference in Heat.
            </p>
          </>
        )}
        {chapters.map(({ round, lines }) => (
          <div key={round}>
            <h2 class="eyebrow">{round === 0 ? "Before the start" : `Round ${round}`}</h2>
            {lines.map(({ seat, text }, index) => {
              const { name, colour } = driverOf(race, seat);
              return (
                <p key={index} class="log-line" style={{ "--car": carColour(colour).fill }}>
                  <b>{name}</b> {text}.
                </p>
              );
            })}
          </div>
        ))}
      </div>
    </Scroller>
  );
}
