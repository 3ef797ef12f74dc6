import shutil
import sqlite3
from contextlib import closing
from datetime import date, datetime, timedelta
from pathlib import Path
from random import Random

import pytest

from caribbean_desk.storage.data_folder.store import SAVE_FILE, Store
from caribbean_desk.storage.records.course import Standing
from caribbean_desk.study import course as course_module
from caribbean_desk.study import daily
from caribbean_desk.study.course import Course, by_the_boundary
from caribbean_desk.study.daily import TodaysTen, question_of, streak
from engine import CHARRON, CLASSIC, strategy_card
from engine.deal.actions import FOLD, RAISE
from engine.hands.cards import spell
from engine.tables.house_rules import make_table
from engine.tables.table import TABLES

DAY = date(2026, 3, 1)


def course_at(store, table):
    return Course(store.database, table, strategy_card(table))


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    monkeypatch.setattr(course_module, "Random", lambda: Random(1))


def sit(quiz, choose):
    while question := quiz.next():
        quiz.answer(question, choose(question))
    return quiz


def best(question):
    return question.solution.best


@pytest.fixture
def today(monkeypatch):
    class Frozen(date):
        now = DAY
        today = classmethod(lambda cls: cls.now)

    monkeypatch.setattr(course_module, "date", Frozen)
    return Frozen


@pytest.mark.parametrize("table", [CLASSIC, CHARRON], ids=["classic", "charron"])
def test_every_lesson_is_passed_by_the_card_and_by_no_single_move(store, table):
    course = course_at(store, table)
    for quiz in (*map(course.lesson, range(len(course.lessons))), course.exam()):
        moves = []

        def by_the_card(question, moves=moves):
            moves.append(best(question).move)
            return course.card.action(question.position.cards, question.position.upcard)

        assert all(sit(quiz, by_the_card).marks)
        assert max(map(moves.count, moves)) < quiz.pass_mark
        if len(taught := {course.card.lines[rule].rule.move for rule, _ in quiz.plan}) == 1:
            assert moves.count(*taught) == quiz.length // 2
    assert all(course.standings()[name].passed for name in (*course.lessons, course.exam_name))


def test_a_rare_rule_is_met_on_many_different_hands():
    card, random = strategy_card(CHARRON), Random(2)
    deals = [by_the_boundary(card, 0, True, random) for _ in range(12)]
    assert all(card.deciding(*deal) == 0 for deal in deals)
    assert len({tuple(sorted(card.rank for card in cards)) for cards, _ in deals}) > 8


def test_a_missed_rule_comes_back_on_later_days_until_it_is_known(store, today):
    course = course_at(store, CLASSIC)
    assert not sit(course.lesson(1), lambda _: RAISE).passed
    assert not course.standings()[course.lessons[1]].passed
    for wait, choose in ((1, best), (3, lambda _: FOLD), (1, best), (3, best), (7, best)):
        assert course.due(today.now + timedelta(wait - 1)) == []
        today.now += timedelta(wait)
        assert course.due(today.now) == [1]
        sit(course.review(today.now), choose)
    assert course.due(today.now + timedelta(1000)) == []


def test_tables_with_one_card_share_the_course_and_others_only_the_rules_in_common(store, today):
    classic = course_at(store, CLASSIC)
    for quiz in (classic.lesson(0), classic.lesson(4), classic.exam()):
        sit(quiz, best)
    sit(classic.lesson(1), lambda _: RAISE)
    for table in (TABLES["vegas"], make_table("Club", "live")):
        assert course_at(store, table).standings() == classic.standings()
    charron = course_at(store, CHARRON)
    passed = [name for name, standing in charron.standings().items() if standing.passed]
    assert passed == [classic.lessons[0]]


def test_progress_that_format_2_kept_by_table_is_merged(tmp_path):
    shutil.copy(Path(__file__).parents[1] / "fixtures/save-format-2.sqlite3", tmp_path / SAVE_FILE)
    pair, fold = '{"move":"raise","at_least":1048576}', '{"move":"fold"}'
    club = make_table("Club", "live")
    with closing(sqlite3.connect(tmp_path / SAVE_FILE, isolation_level=None)) as file:
        file.executemany(
            "INSERT INTO lessons VALUES (?, ?, ?, ?, ?)",
            [
                ("classic", pair, 1, None, 0),
                ("vegas", pair, 0, "2026-03-01", 2),
                ("live", fold, 1, None, 0),
                (club.id, "exam", 1, None, 0),
            ],
        )
    with closing(Store(tmp_path)) as store:
        course_at(store, club)
        found = [*course_at(store, CLASSIC).standings().values()]
    walk, _, first, *_, last, exam, _ = found
    assert (walk, first, last, exam) == (Standing(True), Standing(True, DAY, 2), walk, walk)


def test_the_commonest_rule_comes_first_and_no_lesson_needs_a_later_one(store):
    course = course_at(store, CHARRON)
    assert course.order == [2, 1, 3, 4, 5, 6, 0, 7]
    for taught, rule in enumerate(course.order, start=1):
        quiz, asked = course.lesson(rule), []
        inside, outside = quiz.examples()
        sit(quiz, lambda question, asked=asked: asked.append(question) or best(question))
        positions = (question.position for question in (inside, outside, *asked))
        rules = [course.card.deciding(each.cards, each.upcard) for each in positions]
        assert rules[0] == rule != rules[1]
        assert set(rules) <= {*course.order[:taught], 7}


@pytest.mark.parametrize(
    ("table", "hands"),
    [
        ("charron", ["Kc 3h Jh 2d Ah 3s", "3d Ah Kc 8s 2c 4c"]),
        ("classic", ["Jh Ks 7d Ad 6s Kd", "Ah 4c 7d Jd Kc 5c"]),
        ("vegas", ["Ks 4c 3c Ac 9c 6s", "Kc Jd As 4c 2d Tc"]),
        ("live", ["Ad Ks 7s Qd 4s 3d", "2s Th 3c Ac Kh 3s"]),
    ],
)
def test_what_a_date_gives_never_changes(table, hands):
    positions = (question_of(TABLES[table], DAY, number).position for number in (0, 9))
    assert [spell((*each.cards, each.upcard)) for each in positions] == hands


def test_each_of_the_ten_is_close_but_has_a_wrong_answer():
    questions = [question_of(CHARRON, DAY, number) for number in range(10)]
    assert len({best(question).move for question in questions}) == 3
    for question in questions:
        others = (each for each in question.solution.values if each.move is not best(question).move)
        runner_up = min(others, key=question.solution.cost)
        assert not question.grade(runner_up).passes and question.solution.cost(runner_up) <= 150


@pytest.fixture
def clock(monkeypatch):
    class Frozen(datetime):
        time = datetime(2026, 3, 1, 23, 58)
        now = classmethod(lambda cls: cls.time)

    monkeypatch.setattr(daily, "datetime", Frozen)
    return Frozen


@pytest.mark.parametrize(
    ("begun", "minutes", "days"), [(False, 3, 1), (True, 5, 0), (True, 600, 1)]
)
def test_past_midnight_the_ten_are_the_new_days_unless_they_were_just_under_way(
    store, clock, begun, minutes, days
):
    quiz = TodaysTen(store.database, CLASSIC)
    if begun:
        quiz.answer(question := quiz.next(), best(question))
    left_open = quiz.next()
    clock.time += timedelta(minutes=minutes)
    quiz.answer(left_open, best(left_open))
    assert sit(quiz, best).finished_days() == {DAY + timedelta(days): 10}


def test_there_is_one_streak_whichever_tables_dealt_the_ten(store, clock):
    for table in (CLASSIC, make_table("Club", "vegas"), TABLES["live"]):
        clock.time += timedelta(1)
        quiz = sit(TodaysTen(store.database, table), best)
    assert streak(quiz.finished_days(), quiz.day) == 3
    assert TodaysTen.under_way(store.database, CHARRON).table == TABLES["live"]


def test_the_ten_resume_and_allow_one_try_even_from_two_windows(store, clock):
    first, second = (TodaysTen(store.database, CLASSIC) for _ in range(2))
    question = first.next()
    first.answer(question, FOLD if best(question) == RAISE else RAISE)
    second.answer(second.next(), best(question))
    assert first.marks == second.marks == [False]
    later = sit(TodaysTen(store.database, CLASSIC), best)
    assert later.finished_days() == {DAY: 9}
    assert TodaysTen(store.database, CHARRON).marks == []


@pytest.mark.parametrize(
    ("ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, days):
    assert streak({DAY - timedelta(each) for each in ago}, DAY) == days
