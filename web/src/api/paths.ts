export const replayPath = (table: string, race: number): string => `/t/${table}/replay/${race}`;

/** Where the API keeps a finished race. */
export const racePath = (table: string, race: number | string): string =>
  `/tables/${encodeURIComponent(table)}/races/${encodeURIComponent(race)}`;
