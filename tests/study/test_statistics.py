import math
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.storage.catalogue import Catalogue, HandFigures
from caribbean_desk.study.fairness import ALL_HANDS, QUALIFYING_WAYS, WAYS, Fairness, chance_allows
from caribbean_desk.study.statistics import Decisions, Direction, Split, Statistics
from engine.actions import Move
from engine.ranking import Category, category_of, qualifies, strength_of_ranks
from tests.past import RUBBISH, Past, four_hands


def costing(costs, ante=100):
    return Statistics(
        [HandFigures(1, 1, ante, Move.FOLD, 0, 0, 0, -ante, 10, 0, 0.0, c, 0) for c in costs]
    )


def test_the_figures_agree_with_the_hands_themselves(store):
    totals = four_hands(store).session.seats[0].totals
    results = [hand.reveal.mine for hand in store.history.hands()]
    expected, cost = sum(each.expected for each in results), results[3].cost
    found = Statistics(Catalogue(store.database).figures())
    assert found.totals == totals
    assert found.split == Split(
        round(expected), -round(cost), -2000 - round(expected) + round(cost)
    )
    assert found.course.real == [100_000, 103_000, 100_000, 99_000, 98_000]
    assert found.course.best_play[-1] == pytest.approx(100_000 + expected)
    assert found.course.as_played[-1] == pytest.approx(100_000 + expected - cost)
    assert (found.best_share, found.cost_in_antes) == (0.75, pytest.approx(cost / 1000 / 4))
    assert (found.best_hand.id, found.biggest_win.id) == (4, 1)
    assert [hand.id for hand in found.costliest(3)] == [4]
    assert found.decisions(Move.FOLD) == Decisions(2, 1, float(cost))
    assert found.fairness.dealt[Category.PAIR].seen == 2
    assert found.fairness.qualified.seen == 3


def test_several_sessions_run_from_zero_and_a_loser_has_no_biggest_win(store):
    for game in ("one", "two"):
        Past(store, game).play(RUBBISH, "fold")
    found = Statistics(Catalogue(store.database).figures())
    assert (found.course.real, found.biggest_win) == ([0, -1000, -2000], None)


@given(st.integers(), st.floats(-1e17, 1e17), st.floats(0, 1e17))
def test_the_three_parts_add_up_to_the_net_and_no_mistake_is_free(net, expected, cost):
    split = Split.of(net, expected, cost)
    assert split.cards + split.decisions + split.showdown == net
    assert (split.decisions < 0) == (cost > 0)


@pytest.mark.parametrize("hands", [1, 29, 31, 1000])
def test_stretches_cover_every_hand_once(hands):
    stretches = costing([50.0] * hands).stretches
    covered = [hand for each in stretches for hand in range(each.first, each.last + 1)]
    assert covered == list(range(1, hands + 1))
    assert {each.cost for each in stretches} == {0.5}


@pytest.mark.parametrize(
    ("costs", "direction"),
    [
        ([40, 0] * 25 + [0] * 50, Direction.FALLING),
        ([0] * 50 + [40, 0] * 25, Direction.RISING),
        ([900] + [0] * 99, Direction.UNCLEAR),
        ([0] * 100, Direction.UNCLEAR),
    ],
)
def test_a_trend_is_named_only_when_it_is_more_than_noise(costs, direction):
    assert costing(costs).trend.direction is direction


def test_a_short_history_claims_no_trend_and_no_verdict_on_the_deck():
    short = costing([40] * 20 + [0] * 20)
    assert short.trend is None
    assert not short.fairness.can_judge


def test_the_true_odds_are_those_of_the_ranking():
    ways = Counter()
    for ranks in combinations_with_replacement(range(13), 5):
        suitings = math.prod(math.comb(4, count) for count in Counter(ranks).values())
        flushes = 4 * (len(set(ranks)) == 5)
        for suited, count in ((True, flushes), (False, suitings - flushes)):
            if count:
                ways[strength_of_ranks(ranks, suited)] += count
    by_category = {c: sum(n for s, n in ways.items() if category_of(s) is c) for c in Category}
    assert by_category == WAYS
    assert sum(count for hand, count in ways.items() if qualifies(hand)) == QUALIFYING_WAYS


@pytest.mark.parametrize("ways", [*WAYS.values(), QUALIFYING_WAYS])
@pytest.mark.parametrize("hands", [1, 150])
def test_the_range_is_the_narrowest_with_half_a_percent_outside_each_end(hands, ways):
    chance, tail = Fraction(ways, ALL_HANDS), Fraction(1, 200)
    law = [math.comb(hands, k) * chance**k * (1 - chance) ** (hands - k) for k in range(hands + 1)]
    least, most = chance_allows(hands, float(chance))
    assert sum(law[:least]) <= tail < sum(law[: least + 1])
    assert sum(law[most + 1 :]) <= tail < sum(law[most:])


def test_a_deck_that_deals_nothing_but_pairs_stands_out():
    pairs = [strength_of_ranks([5, 5, 3, 2, 1])] * 200
    fairness = Fairness.of(pairs, pairs)
    assert fairness.can_judge
    assert not fairness.dealt[Category.PAIR].usual
    assert not fairness.qualified.usual
    assert fairness.dealt[Category.ROYAL_FLUSH].usual
