import { expect, test } from "vitest";
import type { SeatInfo } from "../generated/SeatInfo";
import type { TableInfo } from "../generated/TableInfo";
import { isSeated, openSeats, otherHost } from "./seats";

const table = (host: boolean, ...seats: Partial<SeatInfo>[]) => ({ host, seats }) as TableInfo;

test("a spectator has no seat, and may take an open one", () => {
  const info = table(false, { type: "open" }, { type: "person" }, { type: "bot" }, { type: "open" });
  expect([isSeated(info), openSeats(info)]).toEqual([false, [0, 3]]);
  expect(isSeated(table(false, { type: "person", mine: true }))).toBe(true);
});

test("the host is somebody to wait for only while connected, and on another device", () => {
  const ada = { name: "Ada", host: true, connected: true };
  expect(otherHost(table(false, ada))).toBe("Ada");
  expect(otherHost(table(false, { ...ada, connected: false }))).toBeUndefined();
  expect(otherHost(table(true, ada))).toBeUndefined();
});
