-- An item mix becomes a variant of Super Kart with those counts. A damaged one stays as it is, under the new kind.
UPDATE designs SET json = json_object(
    'name', json ->> 'name',
    'rules', json_patch('{"items":true,"spin_boost":true,"shortcuts":true}', json_object('item_mix', json -> 'mix'))
) WHERE kind = 'mix' AND json_valid(json);
UPDATE drafts SET json = json_object('variant', json_object(
    'name', json ->> 'name',
    'rules', json_patch('{"items":true,"spin_boost":true,"shortcuts":true}', json_object('item_mix', json -> 'mix'))
)) WHERE kind = 'mix' AND json_valid(json);
UPDATE designs SET kind = 'variant' WHERE kind = 'mix';
UPDATE drafts SET kind = 'variant' WHERE kind = 'mix';

-- A board's picture is found by its hash alone, since everyone at its table must see it.
CREATE INDEX pictures_by_hash ON pictures (hash);

-- Finished playtests.
CREATE TABLE playtests (
    id       TEXT PRIMARY KEY,
    owner    BLOB NOT NULL,
    subject  TEXT,             -- what its owner lists it under
    finished INTEGER NOT NULL,
    json     TEXT NOT NULL,    -- what was raced, and what was found
    report   BLOB NOT NULL     -- the page, in zstd
) STRICT;
CREATE INDEX playtests_by_owner ON playtests (owner, finished);
