"""The best buy for every group of hands, against one upcard.

Most buys are never counted. Each has a *ceiling*, a cheap value that it cannot exceed. A group's
buys are counted from the highest ceiling down, until none could beat the best option so far.
"""

from functools import reduce

import numpy as np

from engine.actions import Move
from engine.advice.census.hands import (
    ALL_RANKS,
    CLUBS,
    EVERY_RANK,
    NO_DRAW,
    RANK_BITS,
    Finals,
    Groups,
    Keeps,
    Numbers,
)
from engine.advice.census.showdowns import Showdowns, cells
from engine.advice.census.tallies import COLUMNS, DEALS, FIRST_BUY, NO_QUALIFY, TIES, gains, merit
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS
from engine.cards import HAND_SIZE, RANKS, SUITS
from engine.ranking import CATEGORIES, Category
from engine.tables import Table

_BLOCK = 2048  # Buys at a time: what fits the processor's cache.
_COUNTED = np.iinfo(np.int64).min
_ONE_OF = np.eye(len(RANKS), dtype=np.int8)


class Buys:
    def __init__(
        self, table: Table, finals: Finals, groups: Groups, keeps: Keeps, showdowns: Showdowns
    ) -> None:
        self._gains = gains(table, Move.BUY)
        self._levels = finals.levels
        self._groups = groups
        self._keeps = keeps
        self._showdowns = showdowns
        self._unseen = len(SUITS) - keeps.counts[:, None, :] - _ONE_OF - _ONE_OF[showdowns.up]
        """By what is kept, the discard's rank and the replacement's."""

    def improve(self, best: Numbers, rows: Numbers, clubs: Numbers, no_qualify: Numbers) -> Numbers:
        """Raise the merits in `best` wherever a buy beats them, and return those buys' tallies."""
        bought = np.zeros((len(rows), COLUMNS), np.int64)
        ceilings = self._ceilings(rows, clubs)
        pending = np.arange(len(rows))
        while len(pending := pending[reduce(np.maximum, ceilings[pending].T) > best[pending]]):
            for block in np.split(pending, range(_BLOCK, len(pending), _BLOCK)):
                places = ceilings[block].argmax(axis=1)
                ceilings[block, places] = _COUNTED
                tallies = self._tallies(rows[block], places, clubs[block])
                tallies[:, NO_QUALIFY] = no_qualify[block]  # A buy does not change the dealer.
                merits = merit(tallies @ self._gains, FIRST_BUY + places)
                better = merits > best[block]
                best[block[better]], bought[block[better]] = merits[better], tallies[better]
        return bought

    def _ceilings(self, rows: Numbers, clubs: Numbers) -> Numbers:
        """Each buy's value by ranks alone, allowing for the best that club flushes can do to it.

        They turn a dealer who did not qualify into a loss or, for a flush or better, perhaps a win.
        Whatever else they change is for the worse.
        """
        showdowns, keeps, gain = self._showdowns, self._keeps, self._gains
        strong = self._levels >= CATEGORIES.index(Category.FLUSH)
        most_low_flushes = showdowns.low_flushes(np.array(EVERY_RANK)) * strong[:, None]
        by_final = (
            (showdowns.wins_by_ranks[:, 1:] + most_low_flushes) * gain[self._levels][:, None]
            + showdowns.ties_by_ranks[:, 1:] * gain[TIES : TIES + 1]
            + showdowns.no_qualify_by_ranks[:, 1:] * gain[NO_QUALIFY : NO_QUALIFY + 1]
        )
        mixed = by_final[keeps.mixed]
        plain = np.einsum("kdr,krd->kd", self._unseen, mixed)
        can_complete = (keeps.counts == 0)[:, :, None]
        for_draw = ((by_final[keeps.suited] - mixed).clip(min=0) * can_complete).sum(axis=1)

        kept, discards = keeps.by_discard[rows], self._groups.ranks[rows]
        draws = self._groups.draws[rows] != NO_DRAW
        values = cells(np.hstack([plain, plain + for_draw]), kept, discards + draws * len(RANKS))
        lost = showdowns.low_flushes(clubs).astype(np.int64) * gain[NO_QUALIFY]
        values += REPLACEMENTS * (DEALER_HANDS * gain[DEALS] - lost[:, None])
        return merit(values, FIRST_BUY + np.arange(HAND_SIZE))

    def _tallies(self, rows: Numbers, places: Numbers, clubs: Numbers) -> Numbers:
        """Each row's buy, over every replacement: a row of arrays has a column for each rank."""
        groups, keeps = self._groups, self._keeps
        kept, discards = keeps.by_discard[rows, places], groups.ranks[rows, places]
        draws = groups.draws[rows, places]
        mixed, suited, clubs = keeps.mixed[kept], keeps.suited[kept], clubs[:, None]
        is_club = clubs & RANK_BITS != 0
        others = self._unseen[kept, discards] - is_club

        drawing = np.flatnonzero(draws > CLUBS)
        was_flush = groups.suits[rows[drawing], places[drawing]] == draws[drawing]
        completes = keeps.counts[kept[drawing]] == 0
        completes &= ~(was_flush[:, None] & (discards[drawing, None] == ALL_RANKS))
        others[drawing] -= completes

        discards = discards[:, None] + 1
        with_club = np.where(draws[:, None] == CLUBS, suited, mixed)
        tallies = self._ended(others, mixed, discards, clubs)
        tallies += self._ended(is_club, with_club, discards, clubs & ~RANK_BITS)
        tallies[drawing] += self._ended(
            completes, suited[drawing], discards[drawing], clubs[drawing]
        )
        tallies[:, DEALS] = DEALER_HANDS * REPLACEMENTS
        return tallies

    def _ended(self, copies: Numbers, final: Numbers, discard: Numbers, clubs: Numbers) -> Numbers:
        """The wins and ties when there are this many copies of the card that makes each final."""
        bins = self._levels[final] + COLUMNS * np.arange(len(final))[:, None]
        wins = self._showdowns.wins(final, discard, clubs) * copies
        sums = np.bincount(bins.ravel(), wins.ravel(), minlength=COLUMNS * len(final))
        tallies = sums.astype(np.int64).reshape(-1, COLUMNS)
        tallies[:, TIES] = (self._showdowns.ties(final, discard, clubs) * copies).sum(axis=1)
        return tallies
