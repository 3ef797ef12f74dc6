"""A *tally* is a row that counts how one option's deals end. Its *merit* decides between options.

A value is in antes, summed over one position's deals, and stays below 2⁴¹ with the largest prize.
Only counts of deals, below 2⁵⁰, are summed over all positions. Money is left to Python's integers.
"""

import numpy as np

from engine.actions import Move
from engine.advice.census.hands import Numbers
from engine.cards import HAND_SIZE
from engine.ranking import CATEGORIES, Category
from engine.settlement import Outcome, ledger
from engine.tables import Bet, Table

# A tally's first columns are the wins, by the final hand's level. What is left over is lost.
TIES, NO_QUALIFY, DEALS, COLUMNS = range(len(CATEGORIES), len(CATEGORIES) + 4)

RAISING, FOLDING, FIRST_BUY = range(3)
_OPTIONS = FIRST_BUY + HAND_SIZE


def merit(value: Numbers | int, option: Numbers | int) -> Numbers:
    """A value with its option packed below it, so that a maximum settles ties as the rules do."""
    return np.asarray(value * _OPTIONS - option)


def option_of(merits: Numbers) -> Numbers:
    return -merits % _OPTIONS


def gains(table: Table, move: Move) -> Numbers:
    """What each column is worth, so that a tally times these is the option's value."""

    def net(outcome: Outcome, final: Category = Category.HIGH_CARD) -> int:
        return ledger(table, Bet(1), move, outcome, final).net

    loss = net(Outcome.LOSS)
    nets = [*(net(Outcome.WIN, c) for c in CATEGORIES), net(Outcome.TIE), net(Outcome.NO_QUALIFY)]
    return np.array([*(each - loss for each in nets), loss], np.int64)
