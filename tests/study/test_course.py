from datetime import date, timedelta
from random import Random

import pytest

from caribbean_desk.study import course as course_module
from caribbean_desk.study.course import EXAM, Course, by_the_boundary
from caribbean_desk.study.daily import TodaysTen, question_of, streak
from engine import CHARRON, CLASSIC, strategy_card
from engine.actions import FOLD, RAISE
from engine.cards import spell
from engine.tables import TABLES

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
    assert all(course.standings()[name].passed for name in (*course.lessons, EXAM))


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
    assert course_at(store, TABLES["vegas"]).due(DAY + timedelta(1)) == []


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


def test_the_ten_resume_and_allow_one_try_even_from_two_windows(store):
    first, second = (TodaysTen(store.database, CLASSIC, DAY) for _ in range(2))
    question = first.next()
    first.answer(question, FOLD if best(question) == RAISE else RAISE)
    second.answer(second.next(), best(question))
    assert first.marks == second.marks == [False]
    later = sit(TodaysTen(store.database, CLASSIC, DAY), best)
    assert later.finished_days() == {DAY: 9}
    assert TodaysTen(store.database, CHARRON, DAY).marks == []


@pytest.mark.parametrize(
    ("ago", "days"), [([], 0), ([0], 1), ([1, 2], 2), ([0, 1, 3], 2), ([2], 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(ago, days):
    assert streak({DAY - timedelta(each) for each in ago}, DAY) == days
