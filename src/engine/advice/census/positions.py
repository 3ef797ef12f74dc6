"""Every position, with a tally of each of its options."""

from dataclasses import dataclass

import numpy as np

from engine.advice.census.buys import Buys
from engine.advice.census.hands import CLUBS, EVERY_RANK, RANK_BITS, Finals, Groups, Keeps, Numbers
from engine.advice.census.showdowns import NO_DISCARD, ByRanks, Showdowns
from engine.advice.census.values import buy_floors, buy_gains, raise_values
from engine.advice.counts import Gains
from engine.hands.cards import HAND_SIZE, SUITS


@dataclass(frozen=True)
class Positions:
    """The groups of hands that can meet one upcard. Each array has an entry for each of them."""

    groups: Numbers
    """Their rows in `Groups`."""
    sizes: Numbers
    """How many positions each stands for, with an upcard of any suit."""
    dealt: Numbers
    with_upcard: Numbers
    """These two are the levels of categories, as in an `Ending`."""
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
