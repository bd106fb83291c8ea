import type { JSX } from "preact";
import type { RaceInfo } from "../generated/RaceInfo";
import { Roundel } from "../ui/Roundel";
import { driverOf } from "./drivers";

export function DriverLabel({ race, seat }: { race: RaceInfo; seat: number }): JSX.Element {
  const { name, colour, number } = driverOf(race, seat);
  return (
    <span class="driver-label">
      <Roundel colour={colour} number={number} />
      {name}
    </span>
  );
}
