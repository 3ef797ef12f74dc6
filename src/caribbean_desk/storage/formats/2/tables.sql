-- The player's table files. `id` is the table's identity, given when the file is first read.
CREATE TABLE table_files (
    path TEXT PRIMARY KEY,
    id TEXT UNIQUE
);

INSERT OR IGNORE INTO table_files (path)
SELECT file.value FROM settings, json_each(
    CASE WHEN json_valid(CAST(settings.value AS TEXT)) THEN CAST(settings.value AS TEXT) END
) AS file
WHERE settings.key = 'table_files' AND file.type = 'text';

DELETE FROM settings WHERE key = 'table_files';

-- Format 1 knew a table by its name. A player's own table now has the identity `named:` and that
-- name. The prefix changes in two steps, since a new key may equal an old one that is yet to change.
UPDATE games SET id = 'old' || id WHERE id GLOB 'solo:*' AND id NOT IN ('solo:charron', 'solo:classic');
UPDATE games SET id = 'solo:named:' || substr(id, 9) WHERE id GLOB 'oldsolo:*';
UPDATE sessions SET game = 'old' || game WHERE game GLOB 'solo:*' AND game NOT IN ('solo:charron', 'solo:classic');
UPDATE sessions SET game = 'solo:named:' || substr(game, 9) WHERE game GLOB 'oldsolo:*';
UPDATE erased_sessions SET game = 'old' || game WHERE game GLOB 'solo:*' AND game NOT IN ('solo:charron', 'solo:classic');
UPDATE erased_sessions SET game = 'solo:named:' || substr(game, 9) WHERE game GLOB 'oldsolo:*';

UPDATE OR REPLACE settings SET key = 'laid_out:named:' || substr(key, 10)
WHERE key GLOB 'laid_out:*' AND key NOT IN ('laid_out:charron', 'laid_out:classic');

UPDATE settings SET value = CAST('"named:' || substr(CAST(value AS TEXT), 2) AS BLOB)
WHERE key = 'last_table' AND CAST(value AS TEXT) NOT IN ('""', '"charron"', '"classic"');
