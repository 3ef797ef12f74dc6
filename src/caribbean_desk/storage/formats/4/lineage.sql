-- Each time that the file is opened and changed, it gains a random token, with a count of the
-- transactions made under it. A file descends from another if it has all of its counts, or higher.
CREATE TABLE lineage (
    token TEXT PRIMARY KEY,
    writes INTEGER NOT NULL
) WITHOUT ROWID;

INSERT INTO lineage VALUES (lower(hex(randomblob(8))), 0);
