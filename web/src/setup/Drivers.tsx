import type { JSX } from "preact";
import { bots } from "../api/catalog";
import { CAR_COLOURS, carColour } from "../art/colours";
import type { NewSeat } from "../generated/NewSeat";
import { carNumber, YOU } from "../race/drivers";
import { Glyph } from "../ui/Glyph";
import { Roundel } from "../ui/Roundel";
import { tip } from "../ui/tooltip";
import { BOT } from "./presets";

export const MOST_CARS = 12;
export const NAME_LETTERS = 40;

const chosenColour = (seat: NewSeat): number | undefined => ("colour" in seat ? seat.colour : undefined);

function freeColours(seats: NewSeat[]): number[] {
  return [...CAR_COLOURS.keys()].filter((colour) => !seats.some((seat) => chosenColour(seat) === colour));
}

/** A seat without a colour of its own will get the first that is free. */
function colours(seats: NewSeat[]): number[] {
  const free = freeColours(seats);
  return seats.map((seat) => chosenColour(seat) ?? free.shift() ?? 0);
}

/** "You" suits a lone person; among several, each needs a name. */
export function named(seats: NewSeat[], online?: boolean): NewSeat[] {
  if (!online && seats.filter(({ type }) => type === "person").length < 2) return seats;
  return seats.map((seat, index) =>
    seat.type === "person" && seat.name === YOU ? { ...seat, name: `Player ${carNumber(index)}` } : seat,
  );
}

export function seatOfKind(kind: string): NewSeat {
  const bot = bots.find(({ id }) => id === kind);
  if (bot) return { type: "bot", level: bot.id };
  return kind === "legend" || kind === "open" ? { type: kind } : { type: "person", name: YOU };
}

/** The `<option>`s for a seat that has no person in it. */
export function SeatKinds({ online }: { online?: boolean }): JSX.Element {
  return (
    <>
      {online && <option value="open">Open seat</option>}
      {bots.map(({ id, name }) => (
        <option key={id} value={id}>
          {name} bot
        </option>
      ))}
      <option value="legend">Legend</option>
    </>
  );
}

function about(seat: NewSeat): string {
  const bot = bots.find(({ id }) => seat.type === "bot" && id === seat.level);
  if (bot) return `${bot.name}: ${bot.description}`;
  return seat.type === "legend" ? "Legend: A car without cards, driven by the rulebook." : "";
}

export function Drivers({
  seats,
  online,
  onChange,
}: {
  seats: NewSeat[];
  online?: boolean;
  onChange: (seats: NewSeat[]) => void;
}): JSX.Element {
  const painted = colours(seats);
  return (
    <section class="panel stack" aria-label="Drivers">
      <h2>Drivers</h2>
      <p class="muted">
        {online
          ? "Friends take the open seats in the lobby, where you can still change them."
          : "People take turns at this screen, with a cover between hands."}{" "}
        The grid order is drawn by lot.
      </p>
      <ol class="drivers">
        {seats.map((seat, index) => {
          const number = carNumber(index);
          const colour = painted[index] ?? 0;
          const free = freeColours(seats);
          const repaint = free.find((other) => other > colour) ?? free[0];
          const roundel =
            seat.type === "open" ? (
              <span class="roundel vacant">{number}</span>
            ) : (
              <Roundel colour={colour} number={number} />
            );
          return (
            <li key={index}>
              {seat.type === "person" ? (
                <>
                  <button
                    type="button"
                    class="paint"
                    aria-label={`Car ${number} is ${carColour(colour).name}: change colour`}
                    onClick={() => onChange(seats.with(index, { ...seat, colour: repaint ?? colour }))}
                    {...tip("Change colour")}
                  >
                    {roundel}
                  </button>
                  <input
                    class="input driver-name"
                    aria-label={`Name of driver ${number}`}
                    placeholder="Your name"
                    required
                    maxLength={NAME_LETTERS}
                    value={seat.name}
                    onInput={(event) =>
                      onChange(seats.with(index, { ...seat, name: event.currentTarget.value }))
                    }
                  />
                </>
              ) : (
                <>
                  {roundel}
                  {seat.type === "bot" ? (
                    <input
                      class="input driver-name"
                      aria-label={`Name of driver ${number}`}
                      placeholder="Any name"
                      maxLength={NAME_LETTERS}
                      value={seat.name ?? ""}
                      onInput={(event) =>
                        onChange(seats.with(index, { ...seat, name: event.currentTarget.value || undefined }))
                      }
                    />
                  ) : (
                    <span class="driver-name muted">{seat.type === "open" && "For a friend"}</span>
                  )}
                </>
              )}
              <select
                class="input"
                aria-label={`Driver ${number}`}
                value={seat.type === "bot" ? seat.level : seat.type}
                onChange={(event) =>
                  onChange(named(seats.with(index, seatOfKind(event.currentTarget.value)), online))
                }
              >
                <option value="person">Person</option>
                <SeatKinds online={online} />
              </select>
              <button
                type="button"
                class="button quiet"
                aria-label={`Remove driver ${number}`}
                disabled={seats.length === 1}
                onClick={() => onChange(seats.toSpliced(index, 1))}
              >
                <Glyph name="close" />
              </button>
            </li>
          );
        })}
      </ol>
      {[...new Set(seats.map(about))].filter(Boolean).map((text) => (
        <small key={text} class="muted">
          {text}
        </small>
      ))}
      <div class="row">
        {(
          [
            ["Person", seatOfKind("person")],
            ["Bot", BOT],
            ["Legend", seatOfKind("legend")],
          ] as const
        ).map(([kind, seat]) => (
          <button
            key={kind}
            type="button"
            class="button"
            aria-label={`Add a ${kind}`}
            disabled={seats.length >= MOST_CARS}
            onClick={() => onChange(named([...seats, seat], online))}
          >
            <Glyph name="plus" />
            {kind}
          </button>
        ))}
      </div>
    </section>
  );
}
