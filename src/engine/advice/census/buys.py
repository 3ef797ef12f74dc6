"""The wins and ties of every buy against one upcard, summed over its replacements.

A buy is counted in three steps: by ranks alone, which depends on little and so comes from a small
table; then with the dealer's flushes put right; and last, for four cards of a suit, with the
seat's own flushes put right.
"""

from math import comb

import numpy as np

from engine.advice.census.hands import (
    ALL_RANKS,
    CLUBS,
    NO_DRAW,
    RANK_BITS,
    Finals,
    Groups,
    Keeps,
    Numbers,
)
from engine.advice.census.showdowns import Showdowns
from engine.advice.counts import NO_QUALIFY, TIES
from engine.advice.dealer import HIDDEN, REPLACEMENTS
from engine.hands.cards import HAND_SIZE, RANKS, SUITS
from engine.hands.ranking import CATEGORIES, Category

_BLOCK = 4096  # Buys at a time: what fits the processor's cache.
_ONE_OF = np.eye(len(RANKS), dtype=np.int16)
_MOST_FLUSHES = comb(len(RANKS) - 1, HIDDEN)
_BEATING_FLUSHES = [*map(CATEGORIES.index, (Category.FULL_HOUSE, Category.FOUR_OF_A_KIND))]


class Buys:
    """In its tables, the first axis is the replacement's rank and the second is what is kept."""

    def __init__(self, finals: Finals, groups: Groups, keeps: Keeps, showdowns: Showdowns) -> None:
        self._finals, self._groups, self._keeps, self._showdowns = finals, groups, keeps, showdowns
        mixed = keeps.mixed.T.copy()
        self._levels = finals.levels[mixed].astype(np.int8)
        self._mixed_levels = np.unique(finals.levels[~finals.suited])
        self._unseen = (len(SUITS) - keeps.counts - _ONE_OF[showdowns.up]).T.copy()
        """The discard is still among them."""
        self._win_changes, columns = showdowns.win_changes()
        self._columns = columns[mixed]
        self._tying_clubs = showdowns.tying_clubs[mixed]

        copies = self._unseen[:, :, None] - _ONE_OF[:, None, :]
        wins = showdowns.wins_by_ranks[mixed, 1:] * copies
        self._by_ranks = np.zeros((NO_QUALIFY, *wins.shape[1:]), np.int32)
        """By column, what is kept and the discard's rank."""
        for level in self._mixed_levels:
            self._by_ranks[level] = (wins * (self._levels == level)[:, :, None]).sum(axis=0)
        self._by_ranks[TIES] = (showdowns.ties_by_ranks[mixed, 1:] * copies).sum(axis=0)

    def tallies(self, rows: Numbers, clubs: Numbers, wanted: Numbers) -> Numbers:
        """By the discard's place, column up to `TIES`, and row. Those not wanted stay at zero."""
        tallies = np.zeros((HAND_SIZE, NO_QUALIFY, len(rows)), np.int32)
        for place, counted in enumerate(map(np.flatnonzero, wanted)):
            kept, discards = self._keeps.by_discard[rows, place], self._groups.ranks[rows, place]
            for block in np.split(counted, range(_BLOCK, len(counted), _BLOCK)):
                tallies[place][:, block] = self._mixed(kept[block], discards[block], clubs[block])
            drawing = counted[self._groups.draws[rows[counted], place] != NO_DRAW]
            tallies[place][:, drawing] += self._flushes(rows[drawing], place, clubs[drawing])
        return tallies

    def ceilings(self, rows: Numbers, gains: Numbers) -> Numbers:
        """By place and row: a cheap value that the buy's wins and ties cannot exceed.

        The dealer's flushes only take away from the count by ranks, except that a full house or
        four of a kind beats them. A draw to a flush is given no ceiling.
        """
        by_ranks = np.tensordot(gains, self._by_ranks, axes=1)
        by_ranks += _MOST_FLUSHES * REPLACEMENTS * gains[_BEATING_FLUSHES].max()
        ceilings = by_ranks[self._keeps.by_discard[rows], self._groups.ranks[rows]]
        return np.where(self._groups.draws[rows] == NO_DRAW, ceilings, np.inf).T

    def _mixed(self, kept: Numbers, discards: Numbers, clubs: Numbers) -> Numbers:
        """The tallies if no replacement made a flush."""
        by_ranks = self._by_ranks.reshape(NO_QUALIFY, -1)
        tallies: Numbers = by_ranks.take(kept * len(RANKS) + discards, axis=1)
        copies = self._unseen.take(kept, axis=1) - (discards == ALL_RANKS[:, None])
        clubs = clubs.astype(np.int16)
        drawn_club = clubs & RANK_BITS[:, None]

        width = np.int32(self._win_changes.shape[1])
        cells = self._columns.take(kept, axis=1) + clubs * width
        # A club that is drawn is one that the dealer's flushes cannot use.
        changes = self._win_changes.take(cells) * (copies - 1)
        changes += self._win_changes.take(cells - drawn_club * width)
        levels = self._levels.take(kept, axis=1)
        for level in self._mixed_levels:
            tallies[level] += (changes * (levels == level)).sum(axis=0, dtype=np.int16)

        tying = self._tying_clubs.take(kept, axis=1)
        lost_ties = (tying & ~clubs == 0) * (copies - (drawn_club != 0))
        tallies[TIES] -= lost_ties.sum(axis=0, dtype=np.int16)
        return tallies

    def _flushes(self, rows: Numbers, place: int, clubs: Numbers) -> Numbers:
        """What changes when each card that completes four of a suit is counted as a flush."""
        groups, keeps, showdowns = self._groups, self._keeps, self._showdowns
        kept, discards = keeps.by_discard[rows, place], groups.ranks[rows, place]
        suits = groups.draws[rows, place]
        completes = keeps.counts[kept] == 0
        completes[np.arange(len(rows)), discards] &= groups.suits[rows, place] != suits
        completes[:, showdowns.up] &= suits != CLUBS

        at, ranks = np.nonzero(completes)
        kept, discards = kept[at], discards[at] + 1
        clubs = clubs[at] & ~(RANK_BITS[ranks] * (suits[at] == CLUBS))
        changes = np.zeros(NO_QUALIFY * len(rows), np.int32)
        for sign, finals in ((1, keeps.suited[kept, ranks]), (-1, keeps.mixed[kept, ranks])):
            wins = showdowns.wins(finals, discards, clubs)
            ties = showdowns.ties(finals, discards, clubs)
            np.add.at(changes, self._finals.levels[finals] * len(rows) + at, sign * wins)
            np.add.at(changes, TIES * len(rows) + at, sign * ties)
        return changes.reshape(NO_QUALIFY, len(rows))
