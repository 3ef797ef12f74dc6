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
CREATE INDEX missed_answers ON answers (id) WHERE NOT is_right AND hand IS NULL;

-- Earlier formats kept marks without their hands, in four tables. Each mark becomes an answer.
INSERT INTO answers (activity, table_id, topic, sitting, number, answered_at, is_right)
SELECT 'daily', table_id, '', day, number, 0, passed FROM daily_answers;

WITH RECURSIVE tries (hand, number, answers, corrected) AS (
    SELECT hand, 0, answers, corrected FROM practised_hands
    UNION ALL
    SELECT hand, number + 1, answers, corrected FROM tries WHERE number + 1 < answers
)
INSERT INTO answers (activity, table_id, topic, sitting, number, answered_at, is_right, hand)
SELECT 'mistakes', '', '', hand, number, 0, corrected AND number + 1 = answers, hand FROM tries;

-- A drill's score goes to the rule that it practised. Its streaks are put last, to go on from.
WITH RECURSIVE marks (table_name, drill, topic, number, answers, passes, streak) AS (
    SELECT table_name, drill, topic, 0, answers, passes, streak FROM drill_scores WHERE answers > 0
    UNION ALL
    SELECT table_name, drill, topic, number + 1, answers, passes, streak FROM marks
    WHERE number + 1 < answers
)
INSERT INTO answers (activity, table_id, topic, sitting, number, answered_at, is_right)
SELECT 'drill', table_name, CASE drill
    WHEN 'ace_king'
        THEN '{"move":"raise","at_least":831488,"upcard":{"highest":8,"matches":true}}'
    WHEN 'small_pairs' THEN '{"move":"raise","at_least":1048576}'
    WHEN 'flush_draws'
        THEN '{"move":"buy","draw":"flush","below":1310720,"upcard":{"beats_pair":true}}'
    WHEN 'straight_draws' THEN '{"move":"buy","draw":"open_straight"}'
    ELSE drill
END, drill || ' ' || topic, number, 0, number < passes - streak OR number >= answers - streak
FROM marks ORDER BY number >= answers - streak, number;

-- Folding is one lesson, whatever the card. A rule that was due for review was last missed.
CREATE TEMPORARY VIEW old_lessons AS
SELECT passed, due, CASE
    WHEN lesson LIKE '{"move":"fold"%' THEN '{"move":"fold"}' ELSE replace(lesson, ',"upcard":{}', '')
END AS lesson FROM lessons;

INSERT OR IGNORE INTO answers (activity, table_id, topic, sitting, number, answered_at, is_right)
SELECT 'review', '', lesson, due, 0, 0, 0 FROM old_lessons WHERE due IS NOT NULL;

-- The lessons that have been passed: a rule of a strategy card as JSON, or the name of another.
CREATE TABLE passes (lesson TEXT PRIMARY KEY) WITHOUT ROWID;
INSERT OR IGNORE INTO passes SELECT lesson FROM old_lessons WHERE passed;

-- The ranking of hands has moved to the first port, whose star must stay.
INSERT OR IGNORE INTO passes SELECT 'hands'
WHERE (SELECT count(*) FROM passes WHERE lesson IN ('walk', '{"move":"raise","at_least":1048576}')) = 2;

DROP VIEW old_lessons;
DROP TABLE lessons;
DROP TABLE daily_answers;
DROP TABLE drill_scores;
DROP TABLE practised_hands;

-- The history's mistakes that have been tried again.
CREATE VIEW practised_hands AS
SELECT hand, count(*) AS answers, max(is_right) AS corrected FROM answers
WHERE activity = 'mistakes' AND hand IS NOT NULL GROUP BY hand;
