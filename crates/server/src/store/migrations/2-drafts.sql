-- Unsaved work, as the editor holds it. A draft has the id of the design that it is, or will be, saved as.
CREATE TABLE drafts (
    owner    BLOB NOT NULL,
    kind     TEXT NOT NULL,
    id       TEXT NOT NULL,
    revision TEXT NOT NULL, -- chosen by whoever wrote it
    updated  INTEGER NOT NULL,
    json     TEXT NOT NULL,
    PRIMARY KEY (owner, kind, id)
) STRICT;

-- A track and its copies share one picture, which goes with the last of them.
CREATE TABLE pictures (
    owner      BLOB NOT NULL,
    hash       TEXT NOT NULL,
    media_type TEXT NOT NULL,
    bytes      BLOB NOT NULL,
    PRIMARY KEY (owner, hash)
) STRICT;

-- Which picture lies under a track, saved or not, and where.
CREATE TABLE tracings (
    owner   BLOB NOT NULL,
    kind    TEXT NOT NULL,
    id      TEXT NOT NULL,
    picture TEXT NOT NULL, -- its hash
    x       REAL NOT NULL,
    y       REAL NOT NULL,
    width   REAL NOT NULL,
    height  REAL NOT NULL,
    PRIMARY KEY (owner, kind, id)
) STRICT, WITHOUT ROWID;
