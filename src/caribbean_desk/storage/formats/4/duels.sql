-- Each duel that this player saw the end of, as their last View in JSON. It has the twelve hands
-- and everybody's answers.
CREATE TABLE duels (
    game TEXT NOT NULL,
    number INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    seed INTEGER NOT NULL,
    played_at REAL NOT NULL,
    view BLOB NOT NULL,
    PRIMARY KEY (game, number, seat, seed)
);
