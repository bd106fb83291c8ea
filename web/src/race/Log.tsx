import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { carColour } from "../art/colours";
import { ItemIcon } from "../art/items";
import type { RaceInfo } from "../generated/RaceInfo";
import { Scroller } from "../ui/Scroller";
import { driverOf } from "./drivers";
import type { Chapter, Deed, Phrase } from "./narrate";

const MISHAPS: Deed["type"][] = ["hit", "spun-out", "cluttered", "banana-held", "item-lost", "inked", "out"];
const ROUTINE: Deed["type"][] = [
  "revealed",
  "flipped",
  "cooled",
  "discarded",
  "item-drawn",
  "coin-banked",
  "heat-paid",
];

function weight(event: Deed): string {
  if (event.type === "corner-taken") return event.cost > 0 ? "log-cost" : "muted";
  if (MISHAPS.includes(event.type)) return "problem";
  return ROUTINE.includes(event.type) ? "muted" : "";
}

/** What matters stands out from the routine of a turn. */
function PhraseView({ phrase: { text, event }, last }: { phrase: Phrase; last: boolean }): JSX.Element {
  return (
    <span class={weight(event)}>
      {" "}
      {"item" in event && <ItemIcon item={event.item} />} {text}
      {last ? "." : ";"}
    </span>
  );
}

function Round({ race, chapter: { round, lines } }: { race: RaceInfo; chapter: Chapter }): JSX.Element {
  // The log is told anew at every event, but only its last round can have changed.
  return useMemo(
    () => (
      <div>
        <h2 class="eyebrow">{round === 0 ? "Before the start" : `Round ${round}`}</h2>
        {lines.map(({ seat, phrases }, index) => {
          const { name, colour } = driverOf(race, seat);
          return (
            <p key={index} class="log-line" style={{ "--car": carColour(colour).fill }}>
              <b>{name}</b>
              {phrases.map((phrase, place) => (
                <PhraseView key={place} phrase={phrase} last={place === phrases.length - 1} />
              ))}
            </p>
          );
        })}
      </div>
    ),
    [race, lines.length, JSON.stringify(lines.at(-1))],
  );
}

interface LogProps {
  race: RaceInfo;
  chapters: Chapter[];
  abridged?: boolean;
}

export function Log({ race, chapters, abridged }: LogProps): JSX.Element {
  return (
    <Scroller class="panel log" label="Race log">
      <div>
        {abridged && <p class="log-line muted">Earlier moves are left out.</p>}
        {chapters.length === 0 && !abridged && (
          <>
            <h2 class="eyebrow">On the grid</h2>
            <p class="log-line muted">
              Pick as many cards as the gear you want, and drive their sum. Take a corner above its limit and
              you pay the difference in Heat.
            </p>
          </>
        )}
        {chapters.map((chapter) => (
          <Round key={chapter.round} race={race} chapter={chapter} />
        ))}
      </div>
    </Scroller>
  );
}
