-- A room that this computer rules. `name` is the public part of its code, and `record` a Hosted,
-- as JSON. Its play is in `games`.
CREATE TABLE hosted_rooms (
    name TEXT PRIMARY KEY,
    record BLOB NOT NULL
);

-- A seat in somebody's room. `record` is a Joined, as JSON.
CREATE TABLE joined_rooms (
    id TEXT PRIMARY KEY,
    record BLOB NOT NULL
);

-- The one key and certificate by which guests know this host, as PEM.
CREATE TABLE host_identity (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    pem BLOB NOT NULL
);
