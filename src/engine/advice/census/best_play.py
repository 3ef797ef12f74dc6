"""The best action for every group of hands, and how its deals end."""

import numpy as np

from engine.actions import Move
from engine.advice.census.buys import Buys
from engine.advice.census.hands import EVERY_RANK, RANK_BITS, Finals, Groups, Keeps, Numbers
from engine.advice.census.showdowns import NO_DISCARD, ByRanks, Showdowns
from engine.advice.census.tallies import (
    COLUMNS,
    DEALS,
    FIRST_BUY,
    FOLDING,
    NO_QUALIFY,
    RAISING,
    TIES,
    gains,
    merit,
    option_of,
)
from engine.advice.counts import Endings
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS
from engine.cards import SUITS
from engine.ranking import CATEGORIES, Category
from engine.settlement import Outcome
from engine.tables import Table


class Census:
    def __init__(self, table: Table) -> None:
        self._table = table
        self._finals = Finals()
        self._groups = Groups(self._finals)
        self._keeps = Keeps(self._finals, self._groups) if table.buying else None
        self._by_ranks = ByRanks(self._finals, table.buying)

    def endings(self, up: int) -> tuple[Endings, Endings]:
        """How the deals with this upcard end under best play, and the bonus hands if raised."""
        groups, showdowns = self._groups, Showdowns(self._finals, self._by_ranks, up)
        rows = np.flatnonzero(groups.clubs & RANK_BITS[up] == 0)
        clubs = EVERY_RANK - (groups.clubs[rows] | RANK_BITS[up])
        dealt = groups.finals[rows]
        levels = self._finals.levels[dealt]
        replacements = REPLACEMENTS if self._table.buying else 1

        raised = np.zeros((len(rows), COLUMNS), np.int64, order="F")
        raised[np.arange(len(rows)), levels] = showdowns.wins(dealt, NO_DISCARD, clubs)
        raised[:, TIES] = showdowns.ties(dealt, NO_DISCARD, clubs)
        raised[:, NO_QUALIFY] = showdowns.no_qualify(dealt, clubs)
        raised[:, DEALS] = DEALER_HANDS
        raised *= replacements
        raising = merit(raised @ gains(self._table, Move.RAISE), RAISING)
        best = np.maximum(raising, merit(-DEALER_HANDS * replacements, FOLDING))

        sizes = groups.sizes[rows] * len(SUITS)
        played = Endings()
        if self._keeps:
            buys = Buys(self._table, self._finals, groups, self._keeps, showdowns)
            bought = buys.improve(best, rows, clubs, raised[:, NO_QUALIFY])
            buying = option_of(best) >= FIRST_BUY
            played.update(_endings(Move.BUY, (sizes * buying) @ bought))
        played.update(_endings(Move.RAISE, (sizes * (best == raising)) @ raised))
        folds = int(sizes[option_of(best) == FOLDING].sum()) * DEALER_HANDS * replacements
        played[Move.FOLD, Outcome.FOLD, Category.HIGH_CARD] = folds

        paying = Endings()
        for level, category in enumerate(CATEGORIES):
            if self._table.bonus_pays[category]:
                alike = np.flatnonzero(levels == level)
                paying.update(_endings(Move.RAISE, sizes[alike] @ raised[alike], category))
        return played, paying


def _endings(move: Move, tally: Numbers, dealt: Category = Category.HIGH_CARD) -> Endings:
    """Without a bonus, the hand matters only to a win, and `dealt` can be anything."""
    *wins, ties, no_qualify, deals = tally.tolist()
    endings = Endings({(move, Outcome.WIN, c): n for c, n in zip(CATEGORIES, wins, strict=True)})
    endings[move, Outcome.TIE, dealt] = ties
    endings[move, Outcome.NO_QUALIFY, dealt] = no_qualify
    endings[move, Outcome.LOSS, dealt] = deals - endings.total()
    return endings
