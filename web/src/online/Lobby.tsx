import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { NewSeat } from "../generated/NewSeat";
import { isSeated, openSeats, type TableProps } from "../race/seats";
import { MOST_CARS } from "../setup/Drivers";
import { BOT } from "../setup/presets";
import { Dialog } from "../ui/Dialog";
import { Glyph } from "../ui/Glyph";
import { count } from "../ui/words";
import { Chat } from "./Chat";
import { DriverForm } from "./DriverForm";
import { Invite } from "./Invite";
import { LobbyHead } from "./LobbyHead";
import { NotifySwitch } from "./NotifySwitch";
import { SeatList } from "./SeatList";
import { useAsk } from "./useAsk";

const ADDITIONS: [string, NewSeat][] = [
  ["Open seat", { type: "open" }],
  ["Bot", BOT],
  ["Legend", { type: "legend" }],
];

function Grid({ table, info }: TableProps): JSX.Element {
  const { ask, busy, refusal } = useAsk(table);
  const [sharing, setSharing] = useState(false);
  const open = openSeats(info);
  const fill = async (): Promise<void> => {
    for (const seat of open) await ask({ type: "set-seat", seat, to: BOT });
  };
  return (
    <section class="panel stack" aria-label="Drivers">
      <h2>Drivers</h2>
      <SeatList table={table} info={info} />
      {refusal}
      <div class="row lobby-additions">
        {info.host &&
          ADDITIONS.map(([name, to]) => (
            <button
              key={name}
              type="button"
              class="button"
              aria-label={`Add: ${name}`}
              disabled={info.seats.length >= MOST_CARS}
              onClick={() => busy || ask({ type: "set-seat", seat: info.seats.length, to })}
            >
              <Glyph name="plus" />
              {name}
            </button>
          ))}
        {info.host && open.length > 0 && (
          <button type="button" class="button" onClick={() => busy || fill()}>
            Fill open seats with bots
          </button>
        )}
        {isSeated(info) && open.length > 0 && (
          <button type="button" class="button" onClick={() => setSharing(true)}>
            Add a person on this device
          </button>
        )}
      </div>
      {sharing && (
        <Dialog title="Share this device" onClose={() => setSharing(false)}>
          <p class="muted">You take turns at this screen, with a cover between hands.</p>
          <DriverForm table={table} info={info} onDone={() => setSharing(false)} />
        </Dialog>
      )}
    </section>
  );
}

function StartBar({ table, info }: TableProps): JSX.Element {
  const open = openSeats(info).length;
  const cars = info.seats.length - open;
  const host = info.seats.find((seat) => seat.host)?.name ?? "the host";
  return (
    <div class="panel setup-go">
      <span>
        <b>{count(cars, "car")}</b>{" "}
        <small class="tile-text">
          {info.host
            ? open > 0 && `${count(open, "open seat")} will be dropped`
            : `Waiting for ${host} to start`}
        </small>
      </span>
      {info.host && (
        <button type="button" class="button primary big" onClick={() => table.command({ type: "start" })}>
          {info.season ? "Start the season" : "Start the race"}
        </button>
      )}
    </div>
  );
}

/** An online table before its first race. */
export function Lobby(props: TableProps): JSX.Element {
  const { info } = props;
  const seated = isSeated(info);
  const full = openSeats(info).length === 0;
  return (
    <main class="page lobby">
      <LobbyHead {...props} />
      <div class="stack lobby-welcome">
        {!seated && !full && (
          <section class="panel stack" aria-label="Join">
            <h2>Join the race</h2>
            <DriverForm {...props} />
            <small class="muted">Or just stay on this page to watch.</small>
          </section>
        )}
        {!seated && full && (
          <p class="panel" role="status">
            Every seat has been taken. You can stay and watch.
          </p>
        )}
        {(seated || info.host) && (
          <section class="panel stack" aria-label="Invite">
            <h2>Invite friends</h2>
            <Invite info={info} />
          </section>
        )}
      </div>
      <Grid {...props} />
      <section class="panel stack lobby-chat" aria-label="Chat">
        <h2>Chat</h2>
        <Chat {...props} />
        {seated && <NotifySwitch />}
      </section>
      {(seated || info.host) && <StartBar {...props} />}
    </main>
  );
}
