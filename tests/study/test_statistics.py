import math
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.storage.records.catalogue import Catalogue, Filter
from caribbean_desk.study.fairness import ALL_HANDS, QUALIFYING_WAYS, WAYS, Fairness, likely_range
from caribbean_desk.study.records import Feat
from caribbean_desk.study.sittings.sitting import mistakes_in
from caribbean_desk.study.statistics import Split, Statistics
from engine.hands.ranking import Category, category_of, qualifies, strength_of_ranks
from engine.tables.side_bets import SideKind, SideStake
from engine.tables.table import CLASSIC, VEGAS
from tests.past import FLUSH, RUBBISH, WINNING_PAIR, Past, figures, four_hands


def counted(store):
    statistics = Statistics(Catalogue(store.database).summary(Filter()))
    statistics.add(figures(store))
    return statistics


def test_the_figures_agree_with_the_hands_themselves(store):
    totals = four_hands(store).session.seats[0].totals
    results = [hand.reveal.mine for hand in store.history.hands()]
    expected, cost = sum(each.expected for each in results), results[3].cost
    found = counted(store)
    assert found.summary.totals == totals
    assert found.split == Split(
        round(expected), -round(cost), -2000 - round(expected) + round(cost), {}
    )
    assert found.balances.real == [100_000, 103_000, 100_000, 99_000, 98_000]
    assert found.balances.best_play[-1] == pytest.approx(100_000 + expected)
    assert found.balances.as_played[-1] == pytest.approx(100_000 + expected - cost)
    assert found.advised == {None: 4}
    assert (found.mistakes, found.antes_lost) == (1, pytest.approx(cost / 1000))
    assert found.fairness.dealt[Category.PAIR].seen == 2
    assert found.fairness.qualified.seen == 3 and not found.fairness.can_judge


def test_side_bets_have_their_own_lines_and_leave_the_cards_dealt_alone(store):
    Past(store, "one", CLASSIC).play(RUBBISH, "fold", bonus=True)
    Past(store, "two", VEGAS).play(RUBBISH, "fold", sides=(SideStake(SideKind.JACKPOT, 100),))
    found = counted(store)
    assert found.split == Split(-2000, 0, 0, {"bonus": -100, "jackpot": -100})
    assert found.balances.real == found.balances.as_played == [0, -1100, -2200]


def test_a_hand_that_basic_played_is_no_decision_of_the_players(store):
    Past(store).play(FLUSH, "fold", advised=False)
    store.database.write("UPDATE hands SET unjudged = 1")
    found = counted(store)
    assert (found.split.decisions, found.mistakes) == (0, 0)
    assert not mistakes_in(store).count()


def test_the_cabinet_keeps_firsts_and_records_that_a_larger_bet_does_not_beat(store):
    past = four_hands(store).play(WINNING_PAIR, "raise", ante=5000, advised=False)
    past.play(WINNING_PAIR, "raise", advised=True).play(RUBBISH, "fold", advised=False)
    records = counted(store).records
    assert records.first == {Category.PAIR: 1, Category.HIGH_CARD: 3, Category.FLUSH: 4}
    assert records.best[Feat.BEST_HAND].hand == 4
    assert [records.best[feat] for feat in list(Feat)[1:]] == [(3, 1), (2, 6), (2, 7)]


@given(st.integers(), st.floats(-1e17, 1e17), st.floats(0, 1e17), st.integers())
def test_the_parts_add_up_to_the_net_and_no_mistake_is_free(net, expected, cost, bonus):
    split = Split.of(net, expected, cost, {"bonus": bonus})
    assert split.cards + split.decisions + split.showdown + bonus == net
    assert (split.decisions < 0) == (cost > 0)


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
    least, most = likely_range(hands, float(chance))
    assert sum(law[:least]) <= tail < sum(law[: least + 1])
    assert sum(law[most + 1 :]) <= tail < sum(law[most:])


def test_a_deck_that_deals_nothing_but_pairs_stands_out():
    fairness = Fairness(Counter({Category.PAIR: 200}), 200)
    assert fairness.can_judge
    assert not fairness.dealt[Category.PAIR].usual
    assert not fairness.qualified.usual
    assert fairness.dealt[Category.ROYAL_FLUSH].usual
