-- How far the course has got at each table. `lesson` is a rule of the strategy card, as JSON, or
-- the name of another step. A missed rule is `due` again on that date.
CREATE TABLE lessons (
    table_id TEXT NOT NULL,
    lesson TEXT NOT NULL,
    passed INTEGER NOT NULL,
    due TEXT,
    reviews INTEGER NOT NULL,
    PRIMARY KEY (table_id, lesson)
) WITHOUT ROWID;

-- The answers to today's ten, by the player's own date.
CREATE TABLE daily_answers (
    table_id TEXT NOT NULL,
    day TEXT NOT NULL,
    number INTEGER NOT NULL,
    passed INTEGER NOT NULL,
    PRIMARY KEY (table_id, day, number)
) WITHOUT ROWID;

-- A hand that BASIC played for an absent seat is nobody's mistake.
DROP INDEX costly_hands;
CREATE INDEX costly_hands ON hands (cost, ante, session, by_basic) WHERE cost > 0;
