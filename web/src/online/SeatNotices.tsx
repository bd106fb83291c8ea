import type { JSX } from "preact";
import { rich, t } from "../messages";
import { shownName } from "../race/drivers";
import { isRacing } from "../race/seats";
import { SpectatorNotice, type SpectatorProps } from "./SpectatorNotice";
import { AbsenceNotice } from "./StandIn";

/** Says why this device is not being asked to drive. */
export function SeatNotices({ table, info, onJoin }: SpectatorProps): JSX.Element {
  return (
    <>
      <SpectatorNotice table={table} info={info} onJoin={onJoin} />
      {info.seats.map(
        ({ mine, level, name }, seat) =>
          mine &&
          level &&
          isRacing(table, seat) && (
            <p key={seat} class="seat-notice">
              <span>{rich("seats-handed-over", { name: <bdi>{shownName(name)}</bdi> })}</span>
              <button
                type="button"
                class="button primary"
                onClick={() => table.command({ type: "come-back", seat })}
              >
                {t("seats-handed-over.come-back")}
              </button>
            </p>
          ),
      )}
      <AbsenceNotice table={table} info={info} />
    </>
  );
}
