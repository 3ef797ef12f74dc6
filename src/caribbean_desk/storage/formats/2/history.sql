-- The table's identity, which two tables of one name do not share.
ALTER TABLE sessions ADD COLUMN table_id TEXT NOT NULL DEFAULT '';
UPDATE sessions
SET table_id = CASE WHEN table_name IN ('charron', 'classic') THEN '' ELSE 'named:' END || table_name;

-- Whether advice was seen before the decision. Null if that is not known.
ALTER TABLE hands ADD COLUMN advised INTEGER;

-- Whether BASIC decided for an absent player. Such a hand counts in no measure of decisions.
ALTER TABLE hands ADD COLUMN by_basic INTEGER NOT NULL DEFAULT 0;

-- Each side bet's part of `net`, null if it was not placed. `expected` counts only the bonus.
ALTER TABLE hands ADD COLUMN bonus_net INTEGER;
ALTER TABLE hands ADD COLUMN jackpot_net INTEGER;
ALTER TABLE hands ADD COLUMN five_plus_one_net INTEGER;
UPDATE hands SET bonus_net = json_extract(CAST(reveal AS TEXT), '$.mine.ledger.bonus')
WHERE instr(reveal, CAST('"bonus":true' AS BLOB)) AND json_valid(CAST(reveal AS TEXT))
    AND json_extract(CAST(reveal AS TEXT), '$.mine.bet.bonus');

-- In a room, each seat's name at this hand, as a JSON list.
ALTER TABLE hands ADD COLUMN names BLOB;
