-- Each finished contest of a hosted room, which counts once the room is a club's. `places` is a
-- JSON object of each person's name and place. A row is never changed.
CREATE TABLE room_results (
    room TEXT NOT NULL,
    session INTEGER NOT NULL,
    season INTEGER NOT NULL,
    ended_at REAL NOT NULL,
    places BLOB NOT NULL,
    PRIMARY KEY (room, session)
);
