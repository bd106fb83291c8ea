import type { JSX } from "preact";
import { rich, t } from "../messages";
import { shownName } from "../race/drivers";
import { isRacing, isSeated, type TableProps } from "../race/seats";
import { RemovalNotice } from "./RemovalNotice";
import { AbsenceNotice } from "./StandIn";

/** Says why this device is not being asked to drive. */
export function SeatNotices({ table, info }: TableProps): JSX.Element {
  return (
    <>
      <RemovalNotice table={table} info={info} />
      {!isSeated(info) && <p class="seat-notice">{t("seats-watching")}</p>}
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
