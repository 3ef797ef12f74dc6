-- Every answer: in practice, in a duel and, copied as the rating needs them, at a table. A sitting
-- is named by its seed or its date. The last five columns are null unless the answer is rated.
CREATE TABLE answers (
    id INTEGER PRIMARY KEY,
    activity TEXT NOT NULL,
    table_id TEXT NOT NULL,
    topic TEXT NOT NULL,
    sitting TEXT NOT NULL,
    number INTEGER NOT NULL,
    answered_at REAL NOT NULL,
    is_right INTEGER NOT NULL,
    cards TEXT,  -- Five cards, the upcard and any seen cards. Null if only a mark was kept.
    action TEXT,
    hand INTEGER REFERENCES hands ON DELETE CASCADE,  -- Where the cards came from the history.
    holding TEXT,
    best TEXT,
    lead REAL,  -- In antes, as the cost is.
    played TEXT,
    cost REAL,
    UNIQUE (activity, table_id, topic, sitting, number)
);

CREATE INDEX answers_by_hand ON answers (hand) WHERE hand IS NOT NULL;
CREATE INDEX answers_by_cards ON answers (cards) WHERE cards IS NOT NULL;
CREATE INDEX rated_answers ON answers (answered_at) WHERE holding IS NOT NULL;
