from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random

import pytest

from caribbean_desk.study.drills import Drill
from caribbean_desk.study.practice import Grade, Question, usual_bet
from caribbean_desk.study.quizzes import REST, STREAK_TO_PASS, DrillQuiz, OwnMistakes
from engine import make_table
from engine.advice.exact import Solution
from engine.advice.position import Position
from engine.deal.actions import FOLD, RAISE
from engine.hands.cards import DECK, RANKS
from engine.tables.table import CHARRON, CLASSIC
from tests.study.mistakes import ACES, play


def worst(question):
    return min(question.solution.values, key=question.solution.values.get)


@pytest.mark.parametrize(
    ("given_up", "grade"),
    [(0, Grade.BEST), ("1/100", Grade.CLOSE), (10, Grade.CLOSE), ("1001/100", Grade.MISS)],
)
def test_an_answer_passes_up_to_one_percent_of_the_ante(given_up, grade):
    solution = Solution({RAISE: Fraction(0), FOLD: -Fraction(given_up)}, {})
    question = Question(Position(CLASSIC, usual_bet(CLASSIC), DECK[:5], DECK[5]), solution)
    assert question.grade(FOLD) is grade


@pytest.mark.parametrize(
    ("rules", "ante"),
    [({}, 1000), ({"min_ante": 25}, 2500), ({"max_ante": 5}, 500), ({"max_payout": 15}, 1000)],
)
def test_practice_bets_what_the_table_takes_and_its_card_is_for(rules, ante):
    assert usual_bet(make_table("Mine", **rules)).ante == ante


@pytest.mark.parametrize("ids", [(), range(1, REST + 4)])
def test_a_missed_mistake_comes_back_after_a_few_others(store, ids):
    for _ in range(REST + 3):
        play(store, ACES)
    quiz, asked = OwnMistakes(store.database, ids), []
    quiz.answer(quiz.next(), FOLD)
    missed = quiz.mistake.hand
    while question := quiz.next():
        asked.append(quiz.mistake.hand)
        quiz.answer(question, RAISE)
    assert len(set(asked)) == len(asked) == REST + 3
    assert asked.index(missed) == REST
    assert OwnMistakes(store.database).corrections().left == 0


def test_chosen_positions_are_asked_alone_and_the_last_comes_straight_back(store):
    play(store, ACES)
    position = Position(CLASSIC, usual_bet(CLASSIC), DECK[:5], DECK[5])
    quiz = OwnMistakes(store.database, positions=[position])
    for action in (FOLD, RAISE):
        question = quiz.next()
        assert question.position == position
        quiz.answer(question, action)
    assert quiz.next() is None and OwnMistakes(store.database).corrections().left == 1


@pytest.mark.parametrize("table", [CHARRON, CLASSIC])
def test_ace_king_meets_every_upcard_before_any_twice(store, table):
    quiz, upcards = DrillQuiz(store.database, table, Drill.ACE_KING, Random(1)), []
    for _ in RANKS:
        question = quiz.next()
        assert question.position.table == table
        assert question.grade(worst(question)) is Grade.MISS
        upcards.append(question.position.upcard.rank)
        quiz.answer(question, question.solution.best)
    assert sorted(upcards) == list(range(len(RANKS)))


@pytest.mark.parametrize("drill", Drill)
@pytest.mark.parametrize("key", [FOLD, RAISE], ids=str)
def test_one_key_passes_no_topic_of_any_drill(store, drill, key):
    quiz = DrillQuiz(store.database, CLASSIC, drill, Random(1))
    with store.database.transaction():
        for _ in range(30):
            quiz.answer(quiz.next(), key)
            assert max(score.streak for score in quiz.scores().values()) < STREAK_TO_PASS


def test_a_topic_that_keeps_being_missed_comes_up_most_but_never_twice_running(store):
    quiz, asked = DrillQuiz(store.database, CLASSIC, Drill.SMALL_PAIRS, Random(1)), []
    for _ in range(90):
        question = quiz.next()
        asked.append(quiz.topic)
        quiz.answer(question, worst(question) if asked[-1] == "4" else question.solution.best)
    (first, most), (_, second) = Counter(asked).most_common(2)
    assert first == "4" and most > 1.5 * second
    assert all(one != other for one, other in pairwise(asked))
