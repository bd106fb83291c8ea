import { type Attempt, useAttempt } from "../api/useAttempt";
import type { Command } from "../generated/Command";
import type { Receipt } from "../generated/Receipt";
import type { Table } from "../race/table";

interface Asking extends Pick<Attempt<unknown>, "busy" | "refusal"> {
  /** Sends a command, and says whether it was carried out. */
  ask: (command: Command) => Promise<boolean>;
  receipt?: Receipt | null;
}

export function useAsk(table: Table): Asking {
  const { attempt, value: receipt, ...outcome } = useAttempt<Receipt | null>();
  return { ask: (command) => attempt(table.connection.send(command)), receipt, ...outcome };
}
