"""The scores, passes and streaks that earlier formats kept in tables of their own."""

import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path

from caribbean_desk.storage.data_folder.store import SAVE_FILE, Store
from caribbean_desk.storage.records.answers import Answers, Score
from caribbean_desk.study.sittings.daily import TodaysTen, streak
from caribbean_desk.study.sittings.rating_test import RatingTest
from caribbean_desk.study.sittings.themes import topic_name
from caribbean_desk.study.voyage import Voyage
from engine import CHARRON, CLASSIC, VEGAS, make_table
from engine.practice.themes import Theme

FIXTURES = Path(__file__).parents[2] / "fixtures"
PAIR, ACE_KING, FOLD, FLUSH, STRAIGHT = (
    topic_name(Theme.named(name))
    for name in ("classic:1", "classic:2", "classic:5", "charron:2", "charron:4")
)


def migrated(folder, version, **tables):
    shutil.copy(FIXTURES / f"save-format-{version}.sqlite3", folder / SAVE_FILE)
    with closing(sqlite3.connect(folder / SAVE_FILE, isolation_level=None)) as file:
        for table, rows in tables.items():
            file.execute(f"DELETE FROM {table}")
            file.executemany(f"INSERT INTO {table} VALUES ({','.join('?' * len(rows[0]))})", rows)
    return closing(Store(folder))


def test_each_drills_score_and_streak_goes_to_its_theme(tmp_path):
    drills = [
        ("charron", "ace_king", "2", 9, 6, 2),
        ("classic", "ace_king", "Q", 4, 3, 1),
        ("classic", "small_pairs", "2", 3, 3, 3),
        ("charron", "flush_draws", "bare", 2, 1, 0),
        ("named:Mine", "straight_draws", "open", 1, 1, 1),
        ("charron", "open_hands", "draw", 5, 2, 1),
    ]
    with migrated(tmp_path, 3, drill_scores=drills) as store:
        assert set(Answers(store.database).theme_scores().values()) == {
            Score(ACE_KING, 13, 9, 3),
            Score(PAIR, 3, 3, 3),
            Score(FLUSH, 2, 1, 0),
            Score(STRAIGHT, 1, 1, 1),
            Score("open_hands", 5, 2, 1),
        }
        assert Answers(store.database).decisions() == []


def test_the_daily_scores_and_their_streak_are_kept(tmp_path):
    days = [("classic", "2026-03-01", 10), ("live", "2026-03-02", 7)]
    marks = [(table, day, at, at < right) for table, day, right in days for at in range(10)]
    with migrated(tmp_path, 3, daily_answers=marks) as store:
        finished = TodaysTen(store, CHARRON).finished_days()
    assert finished == {date(2026, 3, 1): 10, date(2026, 3, 2): 7}
    assert streak(finished, date(2026, 3, 3)) == 2


def test_every_lesson_and_exam_that_was_passed_stays_so(tmp_path):
    rules = [topic_name(Theme.named(f"charron:{number}")) for number in range(1, 8)]
    rules += [topic_name(Theme.named(f"classic:{number}")) for number in (3, 4)]
    rules[3] = STRAIGHT.replace("}", ',"upcard":{}}')  # As version 3 wrote it.
    names = {*rules, "walk", "exam@charron", "open_hands", f"{FOLD}@classic"}
    lessons = [(name, 1, "2026-03-01" if name == FLUSH else None, 0) for name in names]
    with migrated(tmp_path, 3, lessons=[*lessons, ("exam@classic", 0, None, 0)]) as store:
        voyage, answers = Voyage(store), Answers(store.database)
        assert not any(map(voyage.lessons_left, voyage.ports))
        assert FOLD in answers.passes()
        assert [RatingTest(store, at).was_ever_passed for at in (CHARRON, VEGAS)] == [True, False]
        assert answers.theme_scores()[FLUSH].streak == 0  # It was due for review.


def test_what_format_2_kept_by_table_is_kept(tmp_path):
    club = make_table("Club", "live")
    lessons = [("classic", PAIR, 1, None, 0), ("live", FOLD, 1, None, 0)]
    with migrated(tmp_path, 2, lessons=[*lessons, (club.id, "exam", 1, None, 0)]) as store:
        assert Answers(store.database).passes() >= {PAIR, FOLD}
        assert [RatingTest(store, at).was_ever_passed for at in (club, CLASSIC)] == [True, False]
