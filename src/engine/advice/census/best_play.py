"""The best option of every position at given pays, and how its deals end."""

from collections.abc import Iterable, Iterator
from itertools import combinations

import numpy as np

from engine.advice.census.hands import Numbers
from engine.advice.census.positions import Census, Positions, buy_floors, buy_gains, raise_values
from engine.advice.counts import COLUMNS, DEALS, NO_QUALIFY, TIES, Count, Gains, Report
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS
from engine.deal.actions import Move
from engine.hands.cards import RANKS
from engine.hands.ranking import CATEGORIES

_LEVELS = len(CATEGORIES)
_KINDS = _LEVELS * _LEVELS
"""A position's kind numbers the pair of its hand dealt and its best hand with the upcard."""
_SUMS = (*Move, "if raised")


class _Candidates:
    """Buys, in order of position and then of place. Only their nonzero counts are kept."""

    def __init__(self, buys: Numbers, listed: Numbers) -> None:
        positions, places = np.nonzero(listed.T)
        tallies = buys[places, :, positions]
        self.positions = positions.astype(np.int32)
        self._lengths = np.count_nonzero(tallies, axis=1).astype(np.int8)
        self._columns = np.nonzero(tallies)[1].astype(np.int8)
        self._counts = tallies[tallies != 0]

    def best(self, gains: Numbers, to_beat: Numbers) -> Numbers:
        """Which buys are the best of their position, and worth more than it has to beat."""
        starts = np.cumsum(self._lengths, dtype=np.intp) - self._lengths
        values = np.add.reduceat(gains.take(self._columns) * self._counts, starts)
        better = np.flatnonzero(values > to_beat.take(self.positions))
        positions, values, highest = self.positions[better], values[better], to_beat.copy()
        np.maximum.at(highest, positions, values)
        equals = better[values == highest[positions]]
        best: Numbers = equals[np.diff(self.positions[equals], prepend=-1) != 0]  # The first.
        return best

    def add(self, chosen: Numbers, kinds: Numbers, sizes: Numbers, sums: Numbers) -> None:
        """Add the chosen buys' wins and ties to the sums of their kinds."""
        is_chosen = np.zeros(len(self._lengths), bool)
        is_chosen[chosen] = True
        entries, lengths = np.flatnonzero(is_chosen.repeat(self._lengths)), self._lengths[chosen]
        cells = (kinds * COLUMNS).repeat(lengths) + self._columns[entries]
        deals = sizes.repeat(lengths) * self._counts[entries]
        sums += np.bincount(cells, deals, sums.size).reshape(sums.shape)


class UpcardOptions:
    """One upcard's positions, ready to be priced."""

    def __init__(self, positions: Positions, reusable: bool = False) -> None:
        """If `reusable`, they take longer to build, and are smaller and quick to price again."""
        kinds = (positions.dealt * _LEVELS + positions.with_upcard).astype(np.int8)
        raises, sizes, buys = positions.raises, positions.sizes, positions.buys
        self._buys = None
        if buys is not None:
            listed = _undominated(buys) if reusable else np.asarray(buys.any(axis=1))
            self._buys = _Candidates(buys, listed)
        elif reusable:  # Positions with equal counts are merged.
            keys = np.ravel_multi_index((kinds, *raises), (_KINDS, *raises.max(axis=1) + 1))
            _, first, merged = np.unique(keys, return_index=True, return_inverse=True)
            kinds, raises, sizes = kinds[first], raises[:, first], np.bincount(merged, sizes)
        self._kinds, self._raises, self._sizes = kinds, raises, sizes.astype(np.int32)
        self._if_raised = self._raised(np.arange(len(sizes)))

    def sums(self, gains: Gains) -> Numbers:
        """Tallies by the entries of `_SUMS` and by kind. Only the buys' include replacements."""
        raising = raise_values(gains, (self._kinds // _LEVELS).astype(np.intp), self._raises)
        folding = raising < 0
        bought, had_they_raised = np.zeros((2, _KINDS, COLUMNS))
        if self._buys:
            to_beat = raising.clip(min=0) - buy_floors(gains, self._raises)
            best = self._buys.best(buy_gains(gains), to_beat)
            buyers = self._buys.positions[best]
            folding[buyers] = False
            had_they_raised = self._raised(buyers)
            bought[:, NO_QUALIFY:] = had_they_raised[:, NO_QUALIFY:] * REPLACEMENTS
            self._buys.add(best, *self._weights(buyers), bought)
        folded = self._raised(np.flatnonzero(folding))
        raised = self._if_raised - folded - had_they_raised
        folded[:, :DEALS] = 0
        return np.stack([folded, raised, bought, self._if_raised])

    def _weights(self, rows: Numbers) -> tuple[Numbers, Numbers]:
        return self._kinds[rows].astype(np.intp), self._sizes[rows].astype(float)

    def _raised(self, rows: Numbers) -> Numbers:
        """These positions' tallies if raised, by kind."""
        kinds, sizes = self._weights(rows)
        sums, every = np.zeros((_KINDS, COLUMNS)), np.arange(_KINDS)
        columns: list[Numbers | int] = [every // _LEVELS, TIES, NO_QUALIFY]
        for column, counts in zip(columns, self._raises, strict=True):
            sums[every, column] = np.bincount(kinds, sizes * counts[rows], _KINDS)
        sums[:, DEALS] = np.bincount(kinds, sizes, _KINDS) * DEALER_HANDS
        return sums


def each_upcard(gains: Gains, report: Report, reusable: bool = False) -> Iterator[UpcardOptions]:
    """Unless `reusable`, they are good only for these gains."""
    census = Census(buying=gains.buying is not None)
    for up in range(len(RANKS)):
        report((up + 1) / (len(RANKS) + 1))
        yield UpcardOptions(census.positions(up, None if reusable else gains), reusable)


def count_best_play(choices: Iterable[UpcardOptions], gains: Gains) -> Count:
    sums = np.sum([each.sums(gains) for each in choices], axis=0).astype(np.int64)
    if gains.buying:
        sums[[each is not Move.BUY for each in _SUMS]] *= REPLACEMENTS
    *played, if_raised = sums.reshape(len(_SUMS), _LEVELS, _LEVELS, COLUMNS)
    return Count(
        played=tuple(
            (move, CATEGORIES[dealt], CATEGORIES[best], tuple(tallies[dealt, best].tolist()))
            for move, tallies in zip(Move, played, strict=True)
            for dealt, best in np.argwhere(tallies[:, :, DEALS])
        ),
        if_raised=tuple(map(tuple, if_raised.sum(axis=1).tolist())),
    )


def _undominated(buys: Numbers) -> Numbers:
    """By place and position: whether some pays could make this buy the best of the five.

    A win is worth at least a tie, and no pay is negative. So a buy is never the best if another
    wins as often with every hand, and wins or ties more often, or as often and comes first.
    """
    not_lost = buys.sum(axis=1, dtype=np.int32)
    possible = np.ones(not_lost.shape, bool)
    for first, second in combinations(range(len(buys)), 2):
        one, other = buys[first, :TIES], buys[second, :TIES]
        possible[second] &= ~((one >= other).all(axis=0) & (not_lost[first] >= not_lost[second]))
        possible[first] &= ~((other >= one).all(axis=0) & (not_lost[second] > not_lost[first]))
    return possible
