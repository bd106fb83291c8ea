import type { JSX } from "preact";
import type { SeatProps } from "../race/seats";
import { LinkBox } from "../ui/LinkBox";
import { Confirm } from "./Confirm";
import { useAsk } from "./useAsk";

/** What the host can do with somebody else's seat. */
export function HostPowers({ table, info, seat, occupant: { name } }: SeatProps): JSX.Element {
  const { ask, receipt, refusal } = useAsk(table);
  const afterwards = info.stage === "lobby" ? "which opens again" : "and a bot drives the car";
  return (
    <>
      <div class="row">
        <Confirm
          label="Make host"
          warning={`${name} becomes the host in your place.`}
          onConfirm={() => ask({ type: "pass-host", seat })}
        />
        <Confirm
          label="New link"
          warning={`For a lost seat: the old link and device stop working, and you get a new link to send to ${name}.`}
          onConfirm={() => ask({ type: "new-link", seat })}
        />
        <Confirm
          label="Remove"
          warning={`${name} loses the seat, ${afterwards}.`}
          onConfirm={() => ask({ type: "remove", seat })}
        />
      </div>
      {refusal}
      {receipt?.link && (
        <>
          <p class="caution">Send this to {name} alone. It is shown only now, and works once.</p>
          <LinkBox label="New private link" link={receipt.link} />
        </>
      )}
    </>
  );
}
