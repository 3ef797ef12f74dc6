from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from caribbean_desk.storage.practice import Progress
from caribbean_desk.study.drills import Drill
from caribbean_desk.study.practice import DRILL_BET, REST, Coach, Grade, Question
from engine.actions import FOLD, RAISE
from engine.advice.exact import Solution
from engine.advice.position import Position
from engine.cards import DECK, RANKS
from engine.tables import CHARRON, CLASSIC
from tests.study.mistakes import ACES, play


@pytest.fixture
def coach(store):
    return Coach(Progress(store.database), Random(1))


def worst(question):
    return min(question.solution.values, key=question.solution.values.get)


@pytest.mark.parametrize(
    ("given_up", "grade"),
    [(0, Grade.BEST), ("1/100", Grade.CLOSE), (10, Grade.CLOSE), ("1001/100", Grade.MISS)],
)
def test_an_answer_passes_up_to_one_percent_of_the_ante(given_up, grade):
    solution = Solution({RAISE: Fraction(0), FOLD: -Fraction(given_up)}, {})
    question = Question(Position(CLASSIC, DRILL_BET, DECK[:5], DECK[5]), solution, None)
    assert question.grade(FOLD) is grade


def test_a_missed_mistake_comes_back_after_a_few_others(store, coach):
    for _ in range(REST + 3):
        play(store, ACES)
    missed = coach.from_mistakes()
    coach.record(missed, FOLD)
    asked = []
    while question := coach.from_mistakes():
        asked.append(question.source.hand)
        coach.record(question, RAISE)
    assert len(set(asked)) == len(asked) == REST + 3
    assert asked.index(missed.source.hand) == REST


def test_the_last_mistake_comes_straight_back(store, coach):
    play(store, ACES)
    question = coach.from_mistakes()
    coach.record(question, FOLD)
    assert coach.from_mistakes() == question


@pytest.mark.parametrize("table", [CHARRON, CLASSIC])
def test_ace_king_meets_every_upcard_before_any_twice(coach, table):
    upcards = []
    for _ in RANKS:
        question = coach.from_drill(Drill.ACE_KING, table)
        assert question.position.table == table
        assert question.grade(worst(question)) is Grade.MISS
        upcards.append(question.position.upcard.rank)
        coach.record(question, question.solution.best)
    assert sorted(upcards) == list(range(len(RANKS)))


def test_a_topic_that_keeps_being_missed_comes_up_most_but_never_twice_running(coach):
    asked = []
    for _ in range(90):
        question = coach.from_drill(Drill.SMALL_PAIRS, CLASSIC)
        asked.append(question.source.name)
        coach.record(question, worst(question) if asked[-1] == "4" else question.solution.best)
    (first, most), (_, second) = Counter(asked).most_common(2)
    assert first == "4" and most > 1.5 * second
    assert all(one != other for one, other in pairwise(asked))
