import type { JSX } from "preact";
import type { TableInfo } from "../generated/TableInfo";
import { list, rich, t } from "../messages";
import { isSeated, otherHost, type SeatProps, type TableProps } from "../race/seats";
import { useAsk } from "./useAsk";

function mayCallBots(info: TableInfo): boolean {
  // Where being away is part of the game, only the host can cut it short.
  const overDays = info.over_days && !info.paused;
  return info.host || (isSeated(info) && !otherHost(info) && !overDays);
}

/** The seats that hold the race up while their people are away, if this device may call in a bot for them. */
function absentees({ table, info }: TableProps): number[] {
  if (!mayCallBots(info)) return [];
  return (table.latest.value?.waiting ?? []).filter((seat) => {
    const occupant = info.seats[seat];
    return occupant?.type === "person" && !occupant.mine && !occupant.connected && !occupant.level;
  });
}

/** Beside the race: who is missing, and a way on without them. */
export function AbsenceNotice(props: TableProps): JSX.Element | null {
  const { table, info } = props;
  const away = absentees(props);
  if (away.length === 0) return null;
  const names = away.map((seat) => info.seats[seat]?.name ?? "");
  const callBots = async (): Promise<void> => {
    if (table.sending.peek()) return;
    for (const seat of away) await table.command({ type: "stand-in", seat });
  };
  return (
    <p class="seat-notice">
      <span>{rich("seats-absent", { count: away.length, names: <bdi>{list(names)}</bdi> })}</span>
      <button type="button" class="button" onClick={callBots}>
        {t("seats-stand-in", { count: away.length })}
      </button>
    </p>
  );
}

/** The same for one seat, in the list of seats. */
export function StandIn(props: SeatProps): JSX.Element | null {
  const { table, seat, occupant } = props;
  const { ask, busy, refusal } = useAsk(table);
  if (!absentees(props).includes(seat)) return null;
  return (
    <div class="stack seat-controls">
      <div class="row">
        <button type="button" class="button" onClick={() => busy || ask({ type: "stand-in", seat })}>
          {t("seats-stand-in", { count: 1 })}
        </button>
        <small class="muted">{rich("seats-stand-in.help", { name: <bdi>{occupant.name}</bdi> })}</small>
      </div>
      {refusal}
    </div>
  );
}
