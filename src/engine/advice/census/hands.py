"""Every final hand by its ranks, and every dealt hand by the group that it plays alike with."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import chain, combinations, combinations_with_replacement, groupby, product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from engine.hands.cards import HAND_SIZE, RANKS, SUITS
from engine.hands.ranking import LEVEL_SHIFT, strength_of_ranks

Numbers = NDArray[Any]

CLUBS = 0
NO_DRAW = -1
ALL_RANKS = np.arange(len(RANKS))
RANK_BITS = (1 << ALL_RANKS).astype(np.int16)
EVERY_RANK = (1 << len(RANKS)) - 1

_DIGITS = (HAND_SIZE + 1) ** ALL_RANKS.astype(np.int64)
"""Summed over a hand's ranks, these make its key: a base-6 digit counts each rank's cards."""


def _counts(hands: Numbers) -> Numbers:
    """Rows of ranks, as rows of how many cards there are of each rank."""
    counts: Numbers = (hands[:, :, None] == ALL_RANKS).sum(axis=1, dtype=np.int8)
    return counts


def _positions(keys: Numbers, wanted: Numbers) -> Numbers:
    """Where each wanted key is; anywhere at all if it is not there."""
    order = np.argsort(keys)
    found: Numbers = order[np.searchsorted(keys[order], wanted).clip(max=len(keys) - 1)]
    return found


class Finals:
    """The 7,462 hands that differ in strength, numbered from the weakest."""

    def __init__(self) -> None:
        mixed = combinations_with_replacement(range(len(RANKS)), HAND_SIZE)
        suited = combinations(range(len(RANKS)), HAND_SIZE)
        hands = sorted(
            (strength_of_ranks(ranks, is_suited), is_suited, ranks)
            for is_suited, choices in ((False, mixed), (True, suited))
            for ranks in choices
            if ranks[0] != ranks[-1]
        )
        self.strengths, self.suited, self.ranks = map(np.array, zip(*hands, strict=True))
        self.levels = self.strengths >> LEVEL_SHIFT
        self.counts = _counts(self.ranks)
        self._keys = 2 * _DIGITS[self.ranks].sum(axis=1) + self.suited

    def find(self, keys: Numbers, suited: Numbers | bool) -> Numbers:
        return _positions(self._keys, 2 * keys + suited)

    def unsuited(self, flushes: Numbers) -> Numbers:
        """The hands that have the same ranks as these, in mixed suits."""
        return self.find(self._keys[flushes] // 2, suited=False)


class Groups:
    """One hand from each group, with its cards in card order, and the group's size.

    Hands play alike if they have the same ranks, hold the same clubs, and are left with four
    cards of a suit by the same discards. `draws` has, for each discard, the suit of those four.
    """

    def __init__(self, finals: Finals) -> None:
        patterns = defaultdict(list)
        for ranks in finals.ranks[~finals.suited].tolist():
            patterns[tuple(len(list(run)) for _, run in groupby(ranks))].append(ranks)
        blocks = []
        for shape, alike in patterns.items():
            suitings = _suitings(shape)
            rows = np.tile(suitings, (len(alike), 1))
            blocks.append(np.hstack([np.repeat(alike, len(suitings), axis=0), rows]))
        self.ranks, self.suits, self.draws, sizes = np.hsplit(
            np.vstack(blocks).astype(np.int16), [HAND_SIZE, 2 * HAND_SIZE, 3 * HAND_SIZE]
        )
        self.sizes = sizes[:, 0].astype(np.int64)
        self.clubs = (RANK_BITS[self.ranks] * (self.suits == CLUBS)).sum(axis=1, dtype=np.int32)
        flush = (self.draws != NO_DRAW).all(axis=1)
        self.finals = finals.find(_DIGITS[self.ranks].sum(axis=1), flush)


class Keeps:
    """The 1,820 multisets of four ranks that a buyer can keep, and what each rank makes of them."""

    def __init__(self, finals: Finals, groups: Groups) -> None:
        ranks = np.array(list(combinations_with_replacement(range(len(RANKS)), HAND_SIZE - 1)))
        keys, held = _DIGITS[ranks].sum(axis=1), _DIGITS[groups.ranks]
        self.counts = _counts(ranks)
        self.mixed = finals.find(keys[:, None] + _DIGITS, suited=False)
        self.suited = finals.find(keys[:, None] + _DIGITS, suited=True)
        self.by_discard = _positions(keys, held.sum(axis=1, keepdims=True) - held)
        """What each group keeps, by the place of its discard."""


def _suitings(shape: Sequence[int]) -> list[tuple[int, ...]]:
    """For each group of hands with these runs of equal ranks: five suits, five draws, a size."""
    runs = [run for run, length in enumerate(shape) for _ in range(length)]
    examples, sizes = {}, Counter[object]()
    for choice in product(*(combinations(range(len(SUITS)), length) for length in shape)):
        suits = tuple(chain(*choice))
        draws = [_draw(suits[:place] + suits[place + 1 :]) for place in range(HAND_SIZE)]
        group: object = tuple(
            sorted(
                (run, suit == CLUBS, draw != NO_DRAW)
                for run, suit, draw in zip(runs, suits, draws, strict=True)
            )
        )
        examples[group] = (*suits, *draws)
        sizes[group] += 1
    return [(*examples[group], size) for group, size in sizes.items()]


def _draw(kept: Sequence[int]) -> int:
    """The suit that would make these four a flush."""
    return kept[0] if len(set(kept)) == 1 else NO_DRAW
