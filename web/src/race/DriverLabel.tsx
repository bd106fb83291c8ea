import type { JSX } from "preact";
import type { RaceInfo } from "../generated/RaceInfo";
import { Portrait } from "../ui/Portrait";
import { driverOf } from "./drivers";
import { useMood } from "./moods";

export function DriverLabel({ race, seat }: { race: RaceInfo; seat: number }): JSX.Element {
  const driver = driverOf(race, seat);
  return (
    <span class="driver-label">
      <Portrait {...driver} mood={useMood(seat)} />
      {driver.name}
    </span>
  );
}
