import random
from collections import Counter
from fractions import Fraction

import numpy as np
import pytest

from caribbean_desk.study.risk import walk
from caribbean_desk.study.risk.plan import QUANTILES, BankrollPlan
from engine import CHARRON, CLASSIC, make_table
from engine.advice.counts import gains_of
from engine.advice.edge import nets_of, stored_count
from engine.hands.ranking import CATEGORIES
from engine.tables.table import Bet


def nets(table, bet):
    return nets_of(stored_count(gains_of(table, bet)), table, bet)


def outlook(deals, **plan):
    return walk.outlook(BankrollPlan(**{"risk": 0.05} | plan), deals)


def test_the_example_in_the_rules():
    found = outlook(nets(CLASSIC, Bet(1000)), reserve=3000, bankroll=40_000, hands=200)
    assert (round(found.ruin, 6), round(found.ahead, 6), found.simulated) == (
        0.315858,
        0.341654,
        None,
    )


def test_it_agrees_with_listing_every_balance():
    bet, bankroll, hands = Bet(1000, bonus=True), 9_050, 4
    deals, reserve = nets(CHARRON, bet), CHARRON.reserve(bet)
    balances = {bankroll: Fraction(1)}
    for _ in range(hands):
        before, balances = balances, Counter()
        for balance, chance in before.items():
            for net, count in deals.items() if balance >= reserve else [(0, deals.total())]:
                balances[balance + net] += chance * Fraction(count, deals.total())

    def chance_of(test):
        return float(sum(chance for balance, chance in balances.items() if test(balance)))

    found = outlook(deals, reserve=reserve, bankroll=bankroll, hands=hands)
    assert found.ruin == pytest.approx(chance_of(lambda balance: balance < reserve), abs=1e-12)
    assert found.ahead == pytest.approx(chance_of(lambda balance: balance > bankroll), abs=1e-12)
    assert found.mean == pytest.approx(float(sum(b * c for b, c in balances.items())))
    for level, line in zip(QUANTILES, found.fan[hands], strict=True):
        assert chance_of(line.__gt__) < level <= chance_of(line.__ge__)


def test_the_bankroll_needed_is_the_least_that_meets_the_risk():
    deals, plan = nets(CLASSIC, Bet(1000)), {"reserve": 3000, "hands": 300}
    needed = outlook(deals, bankroll=5000, **plan).needed
    assert outlook(deals, bankroll=needed, **plan).ruin <= 0.05
    assert outlook(deals, bankroll=needed - 1, **plan).ruin > 0.05


def test_a_simulation_is_stated_and_changes_little(monkeypatch):
    deals, plan = nets(CLASSIC, Bet(2000, bonus=True)), {"reserve": 6100, "bankroll": 80_000}
    exact = outlook(deals, hands=200, **plan)
    monkeypatch.setattr(walk, "_MOST_WORK", 4_000_000)
    rough = outlook(deals, hands=200, **plan)
    assert (exact.simulated, rough.simulated) == (None, 200_000)
    assert (rough.ruin, rough.ahead) == pytest.approx((exact.ruin, exact.ahead), abs=0.006)
    assert (rough.mean, rough.needed) == pytest.approx((exact.mean, exact.needed), rel=0.01)


def test_a_vast_bankroll_is_safe_and_a_generous_table_climbs_off_the_usual_chart():
    assert outlook(nets(CLASSIC, Bet(1000)), reserve=3000, bankroll=10**14, hands=50).ruin == 0
    found = outlook({-1000: 1, 1_000_000: 1}, reserve=3000, bankroll=3000, hands=100)
    assert found.ruin == pytest.approx(0.5)
    assert found.fan[100][3] == pytest.approx(50e6, rel=0.03)


def with_every_side_bet(table, ante):
    bet = Bet(ante, table.has_bonus)
    for side in table.side_bets:
        bet = bet.with_side_bet(side.kind, side.stake or ante)
    # Any count gives a true distribution: that of a player who plays as at `classic`.
    count = stored_count(gains_of(CLASSIC, Bet(100)))
    return nets_of(count, table, bet, table.starting_meter), table.reserve(bet)


def test_a_side_bet_far_larger_than_the_ante_needs_about_its_stake_for_every_hand():
    deals, reserve = with_every_side_bet(make_table("T", "vegas", jackpot={"stake": 100}), 500)
    found = outlook(deals, reserve=reserve, bankroll=500_000, hands=10_000)
    assert found.needed / 100 == pytest.approx(1_001_600, abs=1000)
    assert found.ruin > 0.999 and 0 < found.mean < reserve


def test_a_bet_that_cannot_lose_needs_only_its_reserve():
    table = make_table("T", "live", five_plus_one=dict.fromkeys(CATEGORIES, 100))
    deals, reserve = with_every_side_bet(table, 500)
    found = outlook(deals, reserve=reserve, bankroll=5000, hands=100)
    assert (found.ruin, found.ahead, found.needed) == (0, 1, reserve)


def random_table(chance):
    def prizes(hands, most):
        return {hand: round(most ** chance.random()) for hand in hands}

    def sometimes(rule):
        return chance.random() < 0.5 and rule

    jackpot = {"stake": chance.choice(["0.37", 1, 20, 300]), "reset": 10**5, "royal_flush": "100%"}
    return make_table(
        "Random",
        "classic",
        max_payout=sometimes(chance.randint(10, 5000)),
        raise_pays=prizes(CATEGORIES[chance.choice([0, 3, 6]) :], chance.choice([3, 100, 10**5])),
        bonus_pays=sometimes(prizes(CATEGORIES[5:], 10**5)),
        jackpot=sometimes(jackpot | prizes(CATEGORIES[chance.choice([2, 5]) : -1], 10**4)),
        five_plus_one=sometimes(prizes(CATEGORIES[chance.choice([0, 1, 3, 3]) :], 30)),
    )


@pytest.mark.parametrize("seed", range(40))
def test_it_agrees_with_a_simulation_at_random_tables(seed):
    chance, players = random.Random(seed), 4000
    ante, hands = 100 * chance.choice([1, 5, 37, 500]), chance.choice([1, 3, 30, 200, 1000])
    deals, reserve = with_every_side_bet(random_table(chance), ante)
    odds = np.array([*deals.values()]) / deals.total()
    walks = np.random.default_rng(seed).choice([*deals], (players, hands), p=odds).cumsum(axis=1)
    lowest = np.minimum(walks.min(axis=1), 0)
    bankroll = reserve - int(np.quantile(lowest, chance.random()))
    ruined = bankroll + walks < reserve
    last = np.where(ruined.any(axis=1), ruined.argmax(axis=1), hands - 1)
    final = bankroll + walks[np.arange(players), last]

    found = outlook(deals, reserve=reserve, bankroll=bankroll, hands=hands)
    error = 0.03  # About four standard errors.
    assert found.ruin == pytest.approx(np.mean(final < reserve), abs=error)
    assert found.ahead == pytest.approx(np.mean(final > bankroll), abs=error)
    played = (found.mean - bankroll) / (np.array([*deals]) @ odds)
    assert played == pytest.approx(np.mean(last + 1), abs=4 * last.std() / players**0.5 + 0.01)
    assert np.mean(found.needed + lowest < reserve) < 0.05 + error / 2
    assert found.needed == reserve or np.mean(found.needed + lowest <= reserve) > 0.035
    for level, line in zip(QUANTILES, found.fan[hands], strict=True):
        assert np.mean(final < line) - error < level < np.mean(final <= line) + error
