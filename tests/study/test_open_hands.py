from random import Random

import pytest

from caribbean_desk.study.course import OPEN_HANDS, Course
from caribbean_desk.study.drills import Held
from caribbean_desk.study.open_hands import OpenHandsLesson, both_sides
from caribbean_desk.study.practice import Grade
from engine.advice.review import blind_play
from engine.deal.actions import FOLD, RAISE
from engine.strategy.card import strategy_card
from engine.tables.house_rules import make_table
from engine.tables.table import CHARRON, CLASSIC


@pytest.mark.parametrize("table", [CHARRON, CLASSIC])
@pytest.mark.parametrize("topic", Held)
def test_one_deal_comes_from_both_sides_of_the_boundary(table, topic):
    usual, changed = both_sides(table, topic, Random(1))
    one, other = usual.position, changed.position
    assert (one.cards, one.upcard) == (other.cards, other.upcard)
    assert len({*other.cards, other.upcard, *other.seen}) == 31
    assert usual.solution.best.move is blind_play(one).move
    assert changed.grade(blind_play(other)) is Grade.MISS


@pytest.mark.parametrize("table", [CHARRON, CLASSIC])
def test_the_lesson_is_passed_only_by_reading_the_open_cards(store, table):
    def sit(play):
        lesson = OpenHandsLesson(store.database, table)
        lesson.random.seed(1)
        while question := lesson.next():
            lesson.answer(question, play(question))
        return Course(store.database, table, strategy_card(table)).standing(OPEN_HANDS).passed

    assert not sit(lambda question: blind_play(question.position))
    assert not sit(lambda _: FOLD) and not sit(lambda _: RAISE)
    assert sit(lambda question: question.solution.best)


def test_a_table_where_open_cards_change_nothing_still_gets_a_question():
    generous = make_table("Generous", "classic", raise_pays={"pair": 100})
    assert both_sides(generous, Held.SMALL_PAIR, Random(1))[0].solution.best == RAISE
