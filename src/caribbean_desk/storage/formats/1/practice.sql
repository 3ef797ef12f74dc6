-- Finds and ranks the mistakes without reading the hands themselves.
CREATE INDEX costly_hands ON hands (cost, ante, session) WHERE cost > 0;

-- A mistake that has come up in practice. It is `corrected` once an answer has passed.
CREATE TABLE practised_hands (
    hand INTEGER PRIMARY KEY REFERENCES hands ON DELETE CASCADE,
    answers INTEGER NOT NULL,
    corrected INTEGER NOT NULL
);

-- The score in one topic of a drill, such as one upcard. `streak` counts passes since a miss.
CREATE TABLE drill_scores (
    table_name TEXT NOT NULL,
    drill TEXT NOT NULL,
    topic TEXT NOT NULL,
    answers INTEGER NOT NULL,
    passes INTEGER NOT NULL,
    streak INTEGER NOT NULL,
    PRIMARY KEY (table_name, drill, topic)
) WITHOUT ROWID;
