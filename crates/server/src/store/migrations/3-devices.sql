-- A token that is not listed here is a device of its own. Linked ones all act as one `device`.
CREATE TABLE tokens (
    token  BLOB PRIMARY KEY, -- a hash
    device BLOB NOT NULL
) STRICT, WITHOUT ROWID;

-- Links that have yet to be used. A device has one of its own, and one of the operator's, at most.
CREATE TABLE links (
    device  BLOB NOT NULL,
    lost    INTEGER NOT NULL,     -- issued by the operator
    code    BLOB NOT NULL UNIQUE, -- a hash
    expires INTEGER NOT NULL,
    PRIMARY KEY (device, lost)
) STRICT;

-- Devices that have joined another, until it is certain that nothing of theirs is left behind.
CREATE TABLE merges (
    device BLOB PRIMARY KEY,
    joined BLOB NOT NULL,
    made   INTEGER NOT NULL
) STRICT;

-- A run of a table's commits is packed into the last row of the run. Each pack is zstd, with a line for each commit.
ALTER TABLE history ADD COLUMN loose INTEGER; -- bytes in the run so far; null once it is packed
ALTER TABLE history ADD COLUMN packed_entries BLOB;
ALTER TABLE history ADD COLUMN packed_rounds BLOB;
ALTER TABLE history ADD COLUMN packed_decisions BLOB;
ALTER TABLE tables ADD COLUMN weight INTEGER NOT NULL DEFAULT 0; -- what its packs and races count against its limit

-- A copy of each table's latest chat, so that finding it unpacks nothing.
CREATE TABLE recent_chat (
    table_id TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    n        INTEGER NOT NULL,
    entry    TEXT NOT NULL,
    PRIMARY KEY (table_id, n)
) STRICT;
INSERT OR IGNORE INTO recent_chat
SELECT table_id, last, entries ->> 0 FROM (
    SELECT *, row_number() OVER (PARTITION BY table_id ORDER BY id DESC) AS age
    FROM history WHERE instr(entries, '"type":"chat"') AND json_valid(entries)
) WHERE age <= 100;
