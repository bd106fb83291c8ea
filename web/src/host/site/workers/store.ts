import { type IDBPDatabase, openDB } from "idb";

/** docs/contributors/formats.md describes this version. A later one migrates in `upgrade`. */
const VERSION = 1;
const RECORDS = "records";

type Database = IDBPDatabase<{ records: { key: string; value: string } }>;

let opened: Promise<Database> | undefined;

function database(): Promise<Database> {
  const forget = (): void => {
    opened?.then((database) => database.close()).catch(() => {});
    opened = undefined;
  };
  opened ??= openDB("heatkart", VERSION, {
    upgrade: (database: Database) => void database.createObjectStore(RECORDS),
    // A newer version, or the person clearing the site's data.
    blocking: forget,
    terminated: forget,
  });
  opened.catch(forget);
  return opened;
}

export async function keys(prefix: string): Promise<string[]> {
  return (await database()).getAllKeys(RECORDS, IDBKeyRange.bound(prefix, `${prefix}\uffff`));
}

export async function values(first: string, last: string): Promise<string[]> {
  return (await database()).getAll(RECORDS, IDBKeyRange.bound(first, last));
}

/** Transactions that write take turns, across all tabs, so the check and the changes are one step. */
export async function write(
  key: string,
  expected: string | undefined,
  changes: [key: string, value?: string][],
): Promise<boolean> {
  const { store, done } = (await database()).transaction(RECORDS, "readwrite", { durability: "strict" });
  const make = async ([key, value]: [string, string?]): Promise<unknown> =>
    value === undefined ? store.delete(key) : store.put(value, key);
  const change = async (): Promise<boolean> => {
    if ((await store.get(key)) !== expected) return false;
    await Promise.all(changes.map(make)).catch((error) => {
      // A request that fails aborts the rest by itself, but one that cannot even be made does not.
      if (!store.transaction.error) store.transaction.abort();
      throw error;
    });
    return true;
  };
  const [isWritten] = await Promise.all([change(), done]);
  return isWritten;
}
