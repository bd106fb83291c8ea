import type { JSX } from "preact";
import { isRacing, isSeated, type TableProps } from "../race/seats";
import { AbsenceNotice } from "./StandIn";

/** Says why this device is not being asked to drive. */
export function SeatNotices({ table, info }: TableProps): JSX.Element {
  return (
    <>
      {!isSeated(info) && <p class="seat-notice">You are watching: hands and plans stay hidden.</p>}
      {info.seats.map(
        ({ mine, level, name }, seat) =>
          mine &&
          level &&
          isRacing(table, seat) && (
            <p key={seat} class="seat-notice">
              <span>
                A bot drives for <bdi>{name}</bdi>.
              </span>
              <button
                type="button"
                class="button primary"
                onClick={() => table.command({ type: "come-back", seat })}
              >
                Take the wheel
              </button>
            </p>
          ),
      )}
      <AbsenceNotice table={table} info={info} />
    </>
  );
}
