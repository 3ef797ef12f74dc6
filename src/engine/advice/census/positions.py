"""Every position, with a tally of each option, and what that option gains over folding.

Values and tallies are added in 64-bit floats, which are faster than integers and hold whole numbers
exactly up to 2⁵³. All the deals together are fewer than 2⁵⁰. A value passes 2⁵³ only with gains
above a thousand million, and could then only mistake two options that agree to fifteen digits.
Money is left to Python's integers.
"""

from typing import NamedTuple

import numpy as np

from engine.advice.census.buys import Buys
from engine.advice.census.hands import CLUBS, EVERY_RANK, RANK_BITS, Finals, Groups, Keeps, Numbers
from engine.advice.census.showdowns import NO_DISCARD, ByRanks, Showdowns
from engine.advice.counts import DEALS, NO_QUALIFY, TIES, Gains
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS
from engine.hands.cards import HAND_SIZE, SUITS


class Positions(NamedTuple):
    """The groups of hands that can meet one upcard. Each array has an entry for each of them."""

    groups: Numbers
    """Their rows in `Groups`."""
    sizes: Numbers
    """How many positions each stands for, with an upcard of any suit."""
    dealt: Numbers
    with_upcard: Numbers
    """These two are the levels of categories, as in a `DealOutcome`."""
    raises: Numbers
    """Three rows of the dealer's hands: those beaten, those tied, and those that do not qualify."""
    buys: Numbers | None
    """As `Buys.tallies` gives them."""


class Census:
    def __init__(self, buying: bool) -> None:
        self._buying = buying
        self._finals = Finals()
        self.groups = Groups(self._finals)
        self._keeps = Keeps(self._finals, self.groups)
        self._by_ranks = ByRanks(self._finals, buying)

    def positions(self, up: int, gains: Gains | None = None) -> Positions:
        """Given gains, it saves time by leaving out the buys that cannot be best with them."""
        finals, groups, keeps = self._finals, self.groups, self._keeps
        showdowns = Showdowns(finals, self._by_ranks, up)
        rows = np.flatnonzero(groups.clubs & RANK_BITS[up] == 0)
        clubs = EVERY_RANK - (groups.clubs[rows] | RANK_BITS[up])
        dealt = groups.finals[rows]

        levels = with_upcard = finals.levels[dealt]
        mixed, suited = finals.levels[keeps.mixed[:, up]], finals.levels[keeps.suited[:, up]]
        for kept, draws in zip(keeps.by_discard[rows].T, groups.draws[rows].T, strict=True):
            swapped = np.where(draws == CLUBS, suited[kept], mixed[kept])
            with_upcard = np.maximum(with_upcard, swapped)

        wins, ties = (count(dealt, NO_DISCARD, clubs) for count in (showdowns.wins, showdowns.ties))
        raises = np.stack([wins, ties, showdowns.no_qualify(dealt, clubs)])
        bought = None
        if self._buying:
            buys, wanted = Buys(finals, groups, keeps, showdowns), np.ones((HAND_SIZE, 1), bool)
            if gains:
                to_beat = raise_values(gains, levels, raises).clip(min=0)
                wanted = buys.ceilings(rows, buy_gains(gains)) > to_beat - buy_floors(gains, raises)
            bought = buys.tallies(rows, clubs, np.broadcast_to(wanted, (HAND_SIZE, len(rows))))
        return Positions(rows, groups.sizes[rows] * len(SUITS), levels, with_upcard, raises, bought)


def raise_values(gains: Gains, dealt: Numbers, raises: Numbers) -> Numbers:
    """`raises` has three rows: the wins, the ties and the dealers who do not qualify."""
    by_dealt = np.array(gains.raising, float) * (REPLACEMENTS if gains.buying else 1)
    columns = (by_dealt.diagonal(), by_dealt[:, TIES], by_dealt[:, NO_QUALIFY])
    values: Numbers = DEALER_HANDS * by_dealt[:, DEALS].take(dealt)
    for gain, counts in zip(columns, raises, strict=True):
        values += gain.take(dealt) * counts
    return values


def buy_gains(gains: Gains) -> Numbers:
    """What a buy's wins and ties are worth."""
    return np.array(gains.buying, float)[:NO_QUALIFY]


def buy_floors(gains: Gains, raises: Numbers) -> Numbers:
    """A buy's value before its wins and ties. It does not depend on the discard."""
    columns = np.array(gains.buying, float) * REPLACEMENTS
    values: Numbers = raises[-1] * columns[NO_QUALIFY] + DEALER_HANDS * columns[DEALS]
    return values
