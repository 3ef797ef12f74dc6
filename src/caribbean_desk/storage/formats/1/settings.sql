CREATE TABLE settings (
    key TEXT PRIMARY KEY,
    value BLOB NOT NULL
);
