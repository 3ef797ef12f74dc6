-- One seat's part in one session. `rules` is the Table, as JSON; `friend` is null in solo play.
CREATE TABLE sessions (
    id INTEGER PRIMARY KEY,
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    table_name TEXT NOT NULL,
    rules BLOB NOT NULL,
    player TEXT NOT NULL,
    friend TEXT,
    started_at REAL NOT NULL,
    UNIQUE (game, number, seat)
);

-- Where this file has both seats of a room, only the first counts in totals.
CREATE VIEW counted_sessions AS
SELECT * FROM sessions AS this WHERE NOT EXISTS (
    SELECT 1 FROM sessions WHERE game = this.game AND number = this.number AND seat < this.seat
);

-- `reveal` is all that the seat saw, as JSON. The columns before it repeat parts of it, for
-- sorting and sums. `deck` is a byte a card, kept for solo hands only. `balance` is after the hand.
CREATE TABLE hands (
    id INTEGER PRIMARY KEY,
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    number INTEGER NOT NULL,
    played_at REAL NOT NULL,
    ante INTEGER NOT NULL,
    move TEXT NOT NULL,
    outcome TEXT NOT NULL,
    dealt_strength INTEGER NOT NULL,
    final_strength INTEGER NOT NULL,
    dealer_strength INTEGER NOT NULL,
    net INTEGER NOT NULL,
    luck INTEGER NOT NULL,
    skill INTEGER NOT NULL,
    expected REAL NOT NULL,
    cost REAL NOT NULL,
    reveal BLOB NOT NULL,
    deck BLOB,
    balance INTEGER NOT NULL,
    UNIQUE (session, number)
);

-- How far each session had got when the history was erased. A room sends its latest hand again
-- with every view, and that must not bring it back.
CREATE TABLE erased_sessions (
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    last_hand INTEGER NOT NULL,
    PRIMARY KEY (game, number, seat)
) WITHOUT ROWID;
