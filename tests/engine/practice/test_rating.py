from functools import cache
from statistics import fmean

import pytest

from engine import CHARRON, CLASSIC, VEGAS, make_table
from engine.advice.exact import exact
from engine.deal.actions import FOLD, RAISE, Move
from engine.hands.ranking import WEAKEST_QUALIFIER, strength, strength_of_ranks
from engine.practice.kinds import Decision, Holding, Kind
from engine.practice.rating import TEST_HANDS, Habit, Level, kinds_in_a_test, rate
from engine.practice.selection import hand_of_a_test
from engine.practice.stakes import measure_stakes, nearest_stakes, stored_stakes
from engine.strategy.rules import ANY_PAIR
from engine.tables.table import TABLES

STAKES = nearest_stakes(VEGAS)


@cache
def solved(seed, table=VEGAS):
    hands = (hand_of_a_test(table, seed, number) for number in range(TEST_HANDS))
    return [(hand, exact(hand)) for hand in hands]


def perfect(seed, table=VEGAS):
    return [Decision.of(hand, solution, solution.best) for hand, solution in solved(seed, table)]


def raising_from(least, seed):
    return [
        Decision.of(hand, solution, RAISE if strength(hand.cards) >= least else FOLD)
        for hand, solution in solved(seed)
    ]


@pytest.mark.parametrize(
    ("least", "lost"),
    [
        (strength_of_ranks([12, 11, 9, 6, 1]), 1_059_715_400_580),
        (ANY_PAIR, 1_090_272_101_460),
        (WEAKEST_QUALIFIER, 1_132_600_203_540),
        (0, 3_310_360_338_060),
    ],
)
def test_one_test_finds_the_published_cost_of_a_rule_of_thumb(least, lost):
    truth = (lost - 1_041_372_912_372) / 19_933_230_517_200
    costs = [rate(raising_from(least, seed), STAKES).cost for seed in range(30)]
    assert fmean(cost.mean for cost in costs) == pytest.approx(truth, rel=0.15)
    assert sum(cost.low <= truth <= cost.high for cost in costs) >= 27


@pytest.mark.parametrize("table", [CLASSIC, CHARRON])
def test_a_perfect_test_is_a_firm_level_with_nothing_much_unseen(table):
    decisions = perfect(1, table)
    assert [each.kind for each in decisions] == kinds_in_a_test(table, 1)
    rating = rate(decisions, nearest_stakes(table))
    assert (rating.level, rating.unseen, rating.habits) == (Level.MASTER, (), {})
    assert Level.of(rating.cost.high) in (Level.EXPERT, Level.ADVANCED)


def test_too_few_answers_or_too_few_kinds_give_no_figure_and_say_what_is_missing():
    assert rate(perfect(1)[:19], STAKES).cost is None
    rating = rate([each for each in perfect(1) * 3 if each.best is Move.RAISE], STAKES)
    assert rating.cost is None
    assert Kind(Holding.ACE_KING, Move.FOLD) in rating.unseen


def test_the_costliest_habit_comes_first():
    habits = rate(raising_from(0, 1), STAKES).habits
    held = (Holding.NOTHING, Holding.IDLE_DRAW, Holding.ACE_KING)
    assert list(habits) == [Habit(each, Move.RAISE, Move.FOLD) for each in held]


def test_one_slip_is_called_so_and_is_forgotten_after_another_test():
    slip = Decision(Holding.MADE_HAND, Move.RAISE, 2.5, Move.FOLD, 2.5)
    rating = rate([*perfect(1), slip], STAKES)
    assert rating.but_for_a_slip == 0 and Level.of(rating.cost.low) is not Level.MASTER
    assert rate([*perfect(1), slip, *perfect(2)], STAKES).level is Level.MASTER


def test_a_habit_that_is_broken_stops_counting():
    bad = [each for seed in range(6) for each in raising_from(0, seed)]
    assert rate(bad, STAKES).level is Level.BEGINNER
    assert rate(bad + perfect(7) + perfect(8), STAKES).level is Level.MASTER
    relapse = next(each for each in bad if each.cost and each.holding is Holding.NOTHING)
    assert rate([*bad, *perfect(7), relapse, *perfect(8)], STAKES).level is Level.MASTER


def test_the_stored_stakes_are_those_that_are_measured():
    measured = {x.kind: x.antes for x in measure_stakes(CLASSIC, lambda _: None, 1000)}
    stored = {x.kind: x.antes for x in stored_stakes(make_table("Same", "classic"))}
    assert measured == pytest.approx(stored, rel=0.25)
    assert stored_stakes(make_table("Other", raise_pays={"flush": 9})) is None


def test_every_built_in_table_has_its_stakes_stored():
    assert all(map(stored_stakes, TABLES.values()))
