-- What is needed to find a table. Most moves leave this row as it is.
CREATE TABLE tables (
    id     TEXT PRIMARY KEY,
    owner  BLOB NOT NULL,    -- a hash of the device's token
    online INTEGER NOT NULL,
    open   INTEGER NOT NULL, -- not finished
    wake   INTEGER           -- when it next acts by itself: a bot's turn, the clock, a lobby's expiry
) STRICT;
CREATE INDEX tables_by_owner ON tables (owner);
CREATE INDEX open_tables ON tables (open) WHERE open;
CREATE INDEX tables_by_wake ON tables (wake) WHERE wake IS NOT NULL;

-- The devices that own, host or sit at a table.
CREATE TABLE members (
    device   BLOB NOT NULL,
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (device, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_table ON members (table_id);

-- Everything needed to play on, as JSON.
CREATE TABLE snapshots (
    table_id TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    version  INTEGER NOT NULL,
    updated  INTEGER NOT NULL,
    checksum INTEGER NOT NULL, -- CRC-32, since damage can leave JSON that still parses
    json     TEXT NOT NULL
) STRICT;

-- A row for each commit, with three JSON arrays. Rows are only ever added.
CREATE TABLE history (
    id        INTEGER PRIMARY KEY,
    table_id  TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    race      INTEGER NOT NULL,
    last      INTEGER NOT NULL, -- the number of the log's last entry
    entries   TEXT NOT NULL,
    rounds    TEXT NOT NULL,    -- the public view at the start of a round, and at the end of the race
    decisions TEXT NOT NULL     -- what people chose, with the view they had
) STRICT;
CREATE INDEX history_by_table ON history (table_id);

-- Each finished race's track, options and drivers, so that a replay needs no snapshot.
CREATE TABLE races (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    number   INTEGER NOT NULL,
    json     TEXT NOT NULL,
    PRIMARY KEY (table_id, number)
) STRICT;

-- Tracks and item mixes that people have made. Each owner has ids of their own.
CREATE TABLE designs (
    owner   BLOB NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    version INTEGER NOT NULL,
    updated INTEGER NOT NULL,
    json    TEXT NOT NULL,
    PRIMARY KEY (owner, kind, id)
) STRICT;
