import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { bots } from "../api/catalog";
import type { Level } from "../generated/Level";
import { isRacing, type SeatProps } from "../race/seats";
import { LinkBox } from "../ui/LinkBox";
import { Confirm } from "./Confirm";
import { DriverForm } from "./DriverForm";
import { StandingOrders } from "./StandingOrders";
import { useAsk } from "./useAsk";

/** Handing over, coming back and retiring. */
function Wheel({ table, seat, occupant }: SeatProps): JSX.Element {
  const { ask, refusal } = useAsk(table);
  const [level, setLevel] = useState<Level>("club");
  const race = table.latest.value?.race;
  return (
    <>
      <h3 class="eyebrow">Need to go?</h3>
      <div class="row">
        <button
          type="button"
          class="button"
          onClick={() =>
            ask(occupant.level ? { type: "come-back", seat } : { type: "hand-over", seat, level })
          }
        >
          {occupant.level ? "Take the wheel again" : "Hand over to"}
        </button>
        {!occupant.level && (
          <select
            class="input"
            aria-label="The bot to hand over to"
            value={level}
            onChange={(event) => setLevel(event.currentTarget.value as Level)}
          >
            {bots.map(({ id, name }) => (
              <option key={id} value={id}>
                {name} bot
              </option>
            ))}
          </select>
        )}
        {race && (
          <Confirm
            label="Retire"
            warning="Your car leaves this race for good. You keep your seat for the next."
            onConfirm={() => ask({ type: "retire", seat, race: race.number })}
          />
        )}
      </div>
      <small class="muted">A hand-over lasts until you take the wheel, or this race ends.</small>
      {refusal}
    </>
  );
}

function PrivateLink({ info, seat, link }: SeatProps & { link: string }): JSX.Element {
  const [shown, setShown] = useState(false);
  // The link changes with each use, and a page keeps its pictures by their address.
  const edition = useMemo(Date.now, [link]);
  return (
    <>
      <div class="row">
        <button type="button" class="button" aria-expanded={shown} onClick={() => setShown(!shown)}>
          Move to another device
        </button>
      </div>
      {shown && (
        <>
          <p class="caution">
            Keep this link to yourself: whoever opens it gets your seat and your hand. It works once.
          </p>
          <LinkBox
            label="Private link"
            link={link}
            code={`/api/tables/${info.id}/seats/${seat}/link.svg?${edition}`}
          />
        </>
      )}
    </>
  );
}

/** What a person can do with their own seat. */
export function OwnSeat(props: SeatProps & { onDone: () => void }): JSX.Element {
  const { table, info, seat, occupant } = props;
  const { ask, refusal } = useAsk(table);
  return (
    <>
      {info.stage === "lobby" ? (
        <>
          <DriverForm {...props} />
          <button type="button" class="button" onClick={() => ask({ type: "leave", seat })}>
            Give up this seat
          </button>
          {refusal}
        </>
      ) : (
        <>
          {occupant.orders && <StandingOrders {...props} saved={occupant.orders} />}
          {isRacing(table, seat) && <Wheel {...props} />}
        </>
      )}
      {info.online && occupant.link && <PrivateLink {...props} link={occupant.link} />}
    </>
  );
}
