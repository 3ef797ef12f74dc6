"""How many of the dealer's hands fail to qualify, lose or tie, against any final hand.

They are first counted by their ranks alone, for every upcard and discard in one matrix product.
The dealer's club flushes, which that count takes for weaker hands, are then put right.
"""

from math import comb

import numpy as np

from engine.advice.census.hands import ALL_RANKS, EVERY_RANK, RANK_BITS, Finals, Numbers
from engine.hands.cards import RANKS, SUITS
from engine.hands.ranking import WEAKEST_QUALIFIER

NO_DISCARD = 0
"""A discard is numbered one more than its rank."""

_BLOCK = 128  # Final hands at a time: what fits the processor's cache.
_WAYS = np.array([[comb(len(SUITS) - held, taken) for taken in range(5)] for held in range(5)])
"""At [held, taken]: the ways for the dealer to take cards of a rank that the seat holds some of."""


class ByRanks:
    """The counts if the dealer had no flushes, each indexed by final hand, upcard and discard.

    For a block of final hands, `dealt` holds the ways to deal each of the dealer's 6,175 rank
    patterns from the other 47 cards. Multiplying by `picks` keeps the hands that hold a given
    upcard, and those that hold a given discard as well. The latter are then taken away, since the
    dealer cannot hold a card that the seat threw.
    """

    def __init__(self, finals: Finals, buying: bool) -> None:
        hands, strengths = finals.counts[~finals.suited], finals.strengths[~finals.suited]
        ways = [_WAYS[:, taken].astype(np.int16) for taken in hands.T]
        # Every sum is a whole number below 2²⁴, so floats hold it exactly, and multiply faster.
        picks = _picks(hands, buying).reshape(len(hands), -1).astype(np.float32)
        qualifying = np.searchsorted(strengths, WEAKEST_QUALIFIER)
        weaker = np.searchsorted(strengths, finals.strengths).clip(min=qualifying)
        ties = (finals.strengths >= WEAKEST_QUALIFIER) & ~finals.suited
        sums = np.zeros((3, len(weaker), picks.shape[1]), np.int32)
        for start in range(0, len(weaker), _BLOCK):
            rows = slice(start, start + _BLOCK)
            limits, held = weaker[rows], finals.counts[rows]
            end = min(limits[-1] + 1, len(hands))
            same = limits.clip(max=end - 1)
            product = ways[0][held[:, 0], :end]
            for rank in ALL_RANKS[1:]:
                product *= ways[rank][held[:, rank], :end]
            dealt = product.astype(np.float32)
            equal = dealt[np.arange(len(same)), same] * ties[rows]
            dealt[:, limits[0] :] *= np.arange(limits[0], end) < limits[:, None]
            sums[0, rows] = dealt[:, :qualifying] @ picks[:qualifying]
            sums[1, rows] = dealt[:, qualifying:] @ picks[qualifying:end]
            sums[2, rows] = equal[:, None] * picks[same]
        # Each hand was counted once for every card of the rank that could be the upcard or discard.
        counts = sums.reshape(3, len(weaker), len(RANKS), -1)
        counts //= _picks(len(SUITS) - finals.counts, buying).clip(min=1)
        counts[..., 1:] = counts[..., :1] - counts[..., 1:]
        self.no_qualify, self.wins, self.ties = counts


def _cells(table: Numbers, rows: Numbers, columns: Numbers | int) -> Numbers:
    """`table[rows, columns]`, only faster."""
    found: Numbers = table.take(rows * table.shape[1] + columns)
    return found


def _picks(counts: Numbers, buying: bool) -> Numbers:
    """The ways to pick, from each row of cards, an upcard and then nothing or a discard."""
    second = np.ones((len(counts), len(RANKS), 1 + len(RANKS) * buying), np.int8)
    if buying:
        second[:, :, 1:] = counts[:, None, :] - np.eye(len(RANKS), dtype=np.int8)
    picks: Numbers = counts[:, :, None] * second
    return picks


class Showdowns:
    """The true counts when the upcard is the club of one rank.

    `clubs` is always a set of rank bits: the clubs that the dealer's hidden cards may be.
    """

    def __init__(self, finals: Finals, by_ranks: ByRanks, up: int) -> None:
        self.up = up
        self._no_qualify_by_ranks: Numbers = by_ranks.no_qualify[:, up, NO_DISCARD].copy()
        self.wins_by_ranks = by_ranks.wins[:, up].copy()
        self.ties_by_ranks = by_ranks.ties[:, up].copy()
        # Each of the dealer's flushes has a true strength, and the one that its ranks alone give.
        # Both rise together, so one running count serves for "truly weaker" and "seemingly weaker".
        flushes = np.flatnonzero(finals.suited & (finals.counts[:, up] == 1))
        true = finals.strengths[flushes]
        mistaken = finals.strengths[finals.unsuited(flushes)]
        hidden_clubs = (finals.counts > 0) @ RANK_BITS & ~RANK_BITS[up]
        self._among = _running_counts(hidden_clubs[flushes])
        too_low = np.searchsorted(mistaken, WEAKEST_QUALIFIER)
        self._low_flushes = self._among[:, too_low].astype(np.int32)
        """By clubs: how many of the dealer's hands qualify only because they are flushes."""
        strengths = finals.strengths.clip(min=WEAKEST_QUALIFIER)
        self._mistaken = np.searchsorted(mistaken, strengths)
        self._true = np.searchsorted(true, strengths)
        # A flush that a final hand ties, or only seems to, has the very same ranks.
        same_ranks = (finals.counts.max(axis=1) == 1) & (finals.counts[:, up] == 1)
        can_tie = same_ranks & (finals.strengths >= WEAKEST_QUALIFIER)
        self.tying_clubs = np.where(can_tie, hidden_clubs, EVERY_RANK).astype(np.int16)
        """By final hand: what that flush needs. Where there is none, more than can be had."""
        self._tie_change = np.where(finals.suited, 1, -1).astype(np.int8)
        self._plain_flushes = self._true[~finals.suited].max()

    def no_qualify(self, final: Numbers, clubs: Numbers) -> Numbers:
        return self._no_qualify_by_ranks.take(final) - self._low_flushes.take(clubs)

    def wins(self, final: Numbers, discard: Numbers | int, clubs: Numbers) -> Numbers:
        gained = _cells(self._among, clubs, self._true[final]) + self._low_flushes.take(clubs)
        counts: Numbers = _cells(self.wins_by_ranks, final, discard) + gained
        counts -= _cells(self._among, clubs, self._mistaken[final])
        return counts

    def win_changes(self) -> tuple[Numbers, Numbers]:
        """What `wins` adds to the count by ranks, for a final hand of mixed suits, in one look-up.

        It gives a table by clubs and column, and each final hand's column. The last column is for
        a full house or four of a kind, which beats every flush but a straight one.
        """
        straight_flushes = self._among[:, -1:] - self._among[:, [self._plain_flushes]]
        upsets = np.hstack([self._among, straight_flushes])
        columns = np.where(self._true > 0, upsets.shape[1] - 1, self._mistaken)
        return self._low_flushes.astype(np.int16)[:, None] - upsets, columns.astype(np.int32)

    def ties(self, final: Numbers, discard: Numbers | int, clubs: Numbers) -> Numbers:
        possible = self.tying_clubs[final] & ~clubs == 0
        change: Numbers = self._tie_change[final] * possible
        return _cells(self.ties_by_ranks, final, discard) + change


def _running_counts(flushes: Numbers) -> Numbers:
    """At [clubs, n]: how many of the first n flushes can be made of these clubs."""
    width = len(flushes) + 1
    counts = np.zeros((1 << len(RANKS), width), np.int16)
    counts[flushes] = np.arange(width) > np.arange(len(flushes))[:, None]
    for rank in range(len(RANKS)):  # Sum over subsets: a set gains what it has without this rank.
        halves = counts.reshape(-1, 2, width << rank)
        halves[:, 1] += halves[:, 0]
    return counts
