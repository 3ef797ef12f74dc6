from collections import Counter
from fractions import Fraction

import pytest

from caribbean_desk.study.risk import walk
from caribbean_desk.study.risk.plan import LEVELS, Plan
from engine import CHARRON, CLASSIC
from engine.advice.counts import gains_of
from engine.advice.edge import nets_of, stored_count
from engine.tables import Bet


def nets(table, bet):
    return nets_of(stored_count(gains_of(table, bet)), table, bet)


def outlook(deals, **plan):
    return walk.outlook(Plan(**{"ante": 1000, "risk": 0.05} | plan), deals)


def test_the_example_in_the_rules():
    found = outlook(nets(CLASSIC, Bet(1000)), reserve=3000, bankroll=40_000, hands=200)
    assert (round(found.ruin, 6), round(found.ahead, 6), found.rounding) == (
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
    for level, line in zip(LEVELS, found.fan[hands], strict=True):
        assert chance_of(line.__gt__) < level <= chance_of(line.__ge__)


def test_the_bankroll_needed_is_the_least_that_meets_the_risk():
    deals, plan = nets(CLASSIC, Bet(1000)), {"reserve": 3000, "hands": 300}
    needed = outlook(deals, bankroll=5000, **plan).needed
    assert outlook(deals, bankroll=needed, **plan).ruin <= 0.05
    assert outlook(deals, bankroll=needed - 1, **plan).ruin > 0.05


def test_rounding_is_stated_and_changes_little(monkeypatch):
    deals, plan = nets(CLASSIC, Bet(2000, bonus=True)), {"reserve": 6100, "bankroll": 80_000}
    exact = outlook(deals, ante=2000, hands=200, **plan)
    monkeypatch.setattr(walk, "_MOST_WORK", 4_000_000)
    rounded = outlook(deals, ante=2000, hands=200, **plan)
    assert (exact.rounding, rounded.rounding) == (None, 1000)
    assert (rounded.ruin, rounded.ahead) == pytest.approx((exact.ruin, exact.ahead), abs=0.006)


def test_a_vast_bankroll_is_safe_and_a_generous_table_climbs_off_the_usual_chart():
    assert outlook(nets(CLASSIC, Bet(1000)), reserve=3000, bankroll=10**14, hands=50).ruin == 0
    found = outlook({-1000: 1, 1_000_000: 1}, reserve=3000, bankroll=3000, hands=100)
    assert found.ruin == pytest.approx(0.5)
    assert found.fan[100][3] == pytest.approx(50e6, rel=0.03)
