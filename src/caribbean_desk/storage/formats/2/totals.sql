-- Each session's hands summed by quarter of an hour, so that the first figures of a long history
-- need not read it. Every time zone's midnight begins a quarter. The sums are for display: they
-- turn to floats if they outgrow integers.
CREATE TABLE hand_totals (
    session INTEGER NOT NULL REFERENCES sessions ON DELETE CASCADE,
    quarter INTEGER NOT NULL,
    first_id INTEGER NOT NULL,
    last_id INTEGER NOT NULL,
    hands INTEGER NOT NULL,
    by_basic INTEGER NOT NULL,
    net INTEGER NOT NULL,
    luck INTEGER NOT NULL,
    skill INTEGER NOT NULL,
    PRIMARY KEY (session, quarter)
) WITHOUT ROWID;

INSERT INTO hand_totals
SELECT session, CAST(played_at / 900 AS INTEGER) AS quarter, min(id), max(id), count(*),
    total(by_basic), total(net), total(luck), total(skill)
FROM hands GROUP BY session, quarter;

CREATE TRIGGER add_to_totals AFTER INSERT ON hands BEGIN
    INSERT INTO hand_totals VALUES (
        new.session, CAST(new.played_at / 900 AS INTEGER), new.id, new.id, 1,
        new.by_basic, new.net, new.luck, new.skill
    ) ON CONFLICT (session, quarter) DO UPDATE SET
        last_id = new.id, hands = hands + 1, by_basic = by_basic + new.by_basic,
        net = net + new.net, luck = luck + new.luck, skill = skill + new.skill;
END;
