import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Help } from "../generated/Help";
import type { SeatInfo } from "../generated/SeatInfo";
import { details, t } from "../messages";
import { characterOf } from "../race/casting";
import { carNumber, shownName } from "../race/drivers";
import type { SeatProps, TableProps } from "../race/seats";
import { HelpFields, helpWords } from "../setup/HelpFields";
import { seatKinds, seatOfKind } from "../setup/seats";
import { Dropdown } from "../ui/fields";
import { Glyph } from "../ui/Glyph";
import { Portrait } from "../ui/Portrait";
import { HostPowers } from "./HostPowers";
import { OwnSeat } from "./OwnSeat";
import { StandIn } from "./StandIn";
import { useAsk } from "./useAsk";

function describe({ type, level, mine, host, connected, removed, help }: SeatInfo, online: boolean): string {
  const bot = level && { level: t(`level-${level}`) };
  if (type !== "person") return bot ? t("setup-bot", bot) : type === "legend" ? t("setup-kind-legend") : "";
  const absence = removed ? t("seats-removed") : t("seats-away");
  const whereabouts = mine ? t("seats-mine") : connected ? t("seats-connected") : absence;
  return details(
    online && host && t("seats-host"),
    whereabouts,
    bot && t("seats-bot-driving", bot),
    helpWords(help),
  );
}

function Occupant({ info, seat, occupant }: SeatProps): JSX.Element {
  const { type, name, colour, connected } = occupant;
  return (
    <>
      {type === "open" ? (
        <span class="roundel vacant">{carNumber(seat)}</span>
      ) : (
        <Portrait colour={colour} number={carNumber(seat)} character={characterOf(info.seats, seat)} />
      )}
      <span class="seat-text">
        {type === "open" ? (
          <span class="muted">{t("setup-kind-open")}</span>
        ) : (
          <b dir="auto">{shownName(name)}</b>
        )}{" "}
        <small class="tile-text">
          {type === "person" && <span class={connected ? "presence here" : "presence"} />}
          {describe(occupant, info.online)}
        </small>
      </span>
    </>
  );
}

function SeatHelp({ table, seat, occupant }: SeatProps): JSX.Element {
  const { ask, refusal } = useAsk(table);
  // Two quick changes must not both start from what the server last said.
  const [help, setHelp] = useState(occupant.help);
  useEffect(() => setHelp(occupant.help), [JSON.stringify(occupant.help)]);
  const change = (help: Help): void => {
    setHelp(help);
    void ask({ type: "help", seat, help });
  };
  return (
    <>
      <HelpFields help={help} onChange={change} />
      {refusal}
    </>
  );
}

/** A person's seat. For its own device and for the host, it unfolds. */
function PersonSeat(props: SeatProps): JSX.Element {
  const { info, seat, occupant } = props;
  const [open, setOpen] = useState(
    info.stage !== "lobby" && info.seats.findIndex(({ mine }) => mine) === seat,
  );
  return (
    <>
      <button type="button" class="seat" aria-expanded={open} onClick={() => setOpen(!open)}>
        <Occupant {...props} />
        <Glyph name="unfold" />
      </button>
      {open && (
        <div class="stack seat-controls">
          {occupant.mine ? <OwnSeat {...props} onDone={() => setOpen(false)} /> : <HostPowers {...props} />}
          {info.stage === "lobby" && <SeatHelp {...props} />}
        </div>
      )}
    </>
  );
}

/** A lobby's seat without a person, which the host fills as they like. */
function SpareSeat(props: SeatProps): JSX.Element {
  const { table, seat, occupant } = props;
  const { ask, busy, refusal } = useAsk(table);
  return (
    <>
      <div class="seat">
        <Occupant {...props} />
        <Dropdown
          label={t("seats-seat", { number: carNumber(seat) })}
          value={occupant.level ?? occupant.type}
          choices={seatKinds(true)}
          onChange={(kind) => ask({ type: "set-seat", seat, to: seatOfKind(kind) })}
        />
        <button
          type="button"
          class="button quiet"
          aria-label={t("seats-seat.remove", { number: carNumber(seat) })}
          onClick={() => busy || ask({ type: "set-seat", seat, to: null })}
        >
          <Glyph name="close" />
        </button>
      </div>
      {refusal}
    </>
  );
}

function Seat(props: SeatProps): JSX.Element {
  const { info, occupant } = props;
  if (occupant.type === "person" && (occupant.mine || info.host)) return <PersonSeat {...props} />;
  if (info.host && info.stage === "lobby") return <SpareSeat {...props} />;
  return (
    <div class="seat">
      <Occupant {...props} />
    </div>
  );
}

export function SeatList({ table, info }: TableProps): JSX.Element {
  const seats = info.seats.map((occupant, seat) => ({ occupant, seat }));
  // Once the race is on, people come here for their own seats.
  if (info.stage !== "lobby") seats.sort((a, b) => Number(b.occupant.mine) - Number(a.occupant.mine));
  return (
    <ul class="seats" aria-label={t("seats")}>
      {seats.map(({ occupant, seat }) => (
        // Names are unique, so a question that was asked about one person never passes to the next.
        <li key={occupant.type === "person" ? `person ${occupant.name}` : seat}>
          <Seat table={table} info={info} seat={seat} occupant={occupant} />
          <StandIn table={table} info={info} seat={seat} occupant={occupant} />
        </li>
      ))}
    </ul>
  );
}
