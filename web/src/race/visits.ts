import { stored } from "../browser/stored";

const TABLES_KEPT = 100;

/** What this browser remembers of a table, and the server does not. */
interface Visit {
  id: string;
  /** The number of the last line of talk that has been seen. */
  read: number;
}

const visits = stored<{ tables: Visit[] }>("visits", { tables: [] });

export function visitTo(id: string): Visit {
  return visits.value.tables.find((visit) => visit.id === id) ?? { id, read: 0 };
}

export function noteVisit(id: string, change: Partial<Visit>): void {
  const others = visits.value.tables.filter((visit) => visit.id !== id);
  visits.value = { tables: [...others, { ...visitTo(id), ...change }].slice(-TABLES_KEPT) };
}
