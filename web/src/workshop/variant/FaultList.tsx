import type { JSX } from "preact";
import type { KeyFault } from "../../generated/KeyFault";
import { FaultText } from "../../ui/FaultText";

export function FaultList({ faults }: { faults: KeyFault[] }): JSX.Element {
  return (
    <div class="problem key-faults" role="alert">
      {faults.map(({ fault }, index) => (
        <p key={index}>
          <FaultText {...fault} />
        </p>
      ))}
    </div>
  );
}
