import type { SeatInfo } from "../generated/SeatInfo";
import type { TableInfo } from "../generated/TableInfo";
import type { Table } from "./table";

export interface TableProps {
  table: Table;
  info: TableInfo;
}

export interface SeatProps extends TableProps {
  seat: number;
  occupant: SeatInfo;
}

export const isSeated = ({ seats }: TableInfo): boolean => seats.some(({ mine }) => mine);

/** Whether a car is still racing at the server, which may be far ahead of the animation. */
export const isRacing = (table: Table, seat: number): boolean =>
  table.latest.value?.view?.cars[seat]?.status.type === "racing";

export function openSeats({ seats }: TableInfo): number[] {
  return seats.flatMap(({ type }, seat) => (type === "open" ? seat : []));
}

export const hostName = ({ seats }: TableInfo): string | undefined => seats.find(({ host }) => host)?.name;

/** The host's name, if the host is another device and is connected. */
export function otherHost(info: TableInfo): string | undefined {
  return info.host ? undefined : info.seats.find(({ host, connected }) => host && connected)?.name;
}
