import type { JSX } from "preact";
import { eventInfo } from "../api/catalog";
import type { Setup } from "../generated/Setup";
import { clockName } from "../setup/ClockField";
import { SWITCHES, type SwitchName } from "../setup/switches";
import { tip } from "../ui/tooltip";
import { count } from "../ui/words";

type Term = [name: string, help: string];

const DEALS = {
  random: "dealt by lot",
  draft: "drafted",
  snake: "by snake draft",
  season: "one drafted for each race",
};
const DECKS = { basic: "Basic cards", advanced: "Advanced cards", both: "Basic and advanced cards" };

function terms({ options, clock, hints }: Setup, usualLaps?: number): Term[] {
  const { laps, garage, event, item_mix, legend_bonus } = options;
  const switches = (Object.keys(SWITCHES) as SwitchName[]).filter((name) => options[name]);
  const all: (Term | false | null)[] = [
    laps === null
      ? [usualLaps ? count(usualLaps, "lap") : "Usual laps", "As many as the track says."]
      : [count(laps, "lap"), "Set by the host."],
    ...switches.map((name) => SWITCHES[name]),
    item_mix && ["Own item counts", "The item guide shows them."],
    garage && ["Upgrades", `${DECKS[garage.decks]}, ${DEALS[garage.deal]}.`],
    event && [eventInfo(event).name, eventInfo(event).text],
    legend_bonus > 0 && [`Legends +${legend_bonus}`, "Added to every Legend’s top speed."],
    hints === false && ["No hints", "Nobody can ask the coach during the race."],
    clock
      ? [`${clockName(clock)} a turn`, "When the clock runs out, a bot takes that one decision."]
      : ["No clock", "Take as long as you like."],
  ];
  return all.filter((term) => Array.isArray(term));
}

/** The options of a table, each of which explains itself. */
export function SetupSummary({ setup, usualLaps }: { setup: Setup; usualLaps?: number }): JSX.Element {
  return (
    <ul class="row" aria-label="Options">
      {terms(setup, usualLaps).map(([name, help]) => (
        <li key={name}>
          <button type="button" class="chip" {...tip(name, help)}>
            {name}
          </button>
        </li>
      ))}
    </ul>
  );
}
