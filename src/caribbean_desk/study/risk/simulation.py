"""A bankroll's outlook from simulated players, where the balances are too many to count."""

import math
from collections.abc import Mapping

import numpy as np

from caribbean_desk.study.risk.plan import QUANTILES, BankrollPlan, Outlook
from engine.chips import Chips

_FEWEST_PLAYERS, _MOST_PLAYERS = 20_000, 200_000
_HANDS_IN_ALL = 50_000_000


def simulated(plan: BankrollPlan, nets: Mapping[Chips, float]) -> Outlook:
    """`nets` has the chance of each. The seed is fixed, so the answer is always the same."""
    players = min(max(_HANDS_IN_ALL // plan.hands, _FEWEST_PLAYERS), _MOST_PLAYERS)
    values, chances = np.array([*nets], float), np.array([*nets.values()])
    random = np.random.default_rng(0)
    places = np.tile(random.permutation(players), 2)
    # `gain` goes on after ruin, so that `lowest` tells what bankroll each player would need.
    gain, lowest, balance = np.zeros(players), np.zeros(players), np.zeros(players) + plan.bankroll
    fan, hands_played = {0: (plan.bankroll,) * len(QUANTILES)}, 0
    for hand in range(1, plan.hands + 1):
        # Rotating one shuffled order is much faster than shuffling for every hand.
        shift = random.integers(players)
        dealt = values.repeat(random.multinomial(players, chances))[places[shift : shift + players]]
        playing = balance >= plan.reserve
        hands_played += int(np.count_nonzero(playing))
        balance += dealt * playing
        gain += dealt
        np.minimum(lowest, gain, out=lowest)
        if plan.is_charted(hand):
            fan[hand] = tuple(map(int, np.quantile(balance, QUANTILES, method="inverted_cdf")))
    # The exact mean net counts the prizes that are too rare for a simulation to meet.
    mean = plan.bankroll + float(values @ chances) * hands_played / players
    return Outlook(
        ruin=float(np.mean(balance < plan.reserve)),
        ahead=float(np.mean(balance > plan.bankroll)),
        mean=max(mean, float(balance.min())),
        needed=plan.reserve - int(np.sort(lowest)[math.floor(plan.risk * players)]),
        fan=fan,
        simulated=players,
    )
