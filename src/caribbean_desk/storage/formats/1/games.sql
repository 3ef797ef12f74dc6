-- A game is one table's solo play, or one room. Its state is a SavedGame, as JSON.
CREATE TABLE games (
    id TEXT PRIMARY KEY,
    revision INTEGER NOT NULL,
    state BLOB NOT NULL
);
