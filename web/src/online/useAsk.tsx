import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Command } from "../generated/Command";
import type { Receipt } from "../generated/Receipt";
import type { Table } from "../table/table";

interface Asking {
  /** Sends a command, and says whether it was carried out. */
  ask: (command: Command) => Promise<boolean>;
  busy: boolean;
  receipt?: Receipt | null;
  /** Why the last command was refused, to be shown beside the control: a dialog would cover a toast. */
  refusal?: JSX.Element;
}

export function useAsk(table: Table): Asking {
  const [outcome, setOutcome] = useState<Omit<Asking, "ask">>({ busy: false });
  const ask = async (command: Command): Promise<boolean> => {
    setOutcome({ busy: true });
    try {
      setOutcome({ busy: false, receipt: await table.connection.send(command) });
      return true;
    } catch (error) {
      const refusal = (
        <p class="problem" role="alert">
          {(error as Error).message}
        </p>
      );
      setOutcome({ busy: false, refusal });
      return false;
    }
  };
  return { ask, ...outcome };
}
