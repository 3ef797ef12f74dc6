"""The dealer's possible hands, counted instead of listed.

The four hidden cards are one of 1,820 multisets of ranks, each of which can be dealt in a
number of ways that is a product of binomials. Running sums of those ways, in order of strength,
tell how many hands are weaker than any other. The few hands that are all of the upcard's suit
are then moved from where their ranks alone put them to their place among the flushes.

A replacement card is one that the dealer cannot hold, so the sums also count the hidden cards of
each rank. All fourteen counts ride in the lanes of one integer, and one addition adds them all.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import comb
from operator import itemgetter, mul

from engine.cards import HAND_SIZE, RANKS, SUITS, Card, Cards
from engine.ranking import Strength, strength_of_ranks

HIDDEN = HAND_SIZE - 1
UNSEEN = 46
DEALER_HANDS = comb(UNSEEN, HIDDEN)
REPLACEMENTS = UNSEEN - HIDDEN

_RANKS = range(len(RANKS))
_LANE_BITS = 18
_LANE = (1 << _LANE_BITS) - 1
_SHIFTS = [_LANE_BITS * (rank + 1) for rank in _RANKS]


class Ladder:
    """The hidden ranks that can go with one upcard, from the weakest hand to the strongest."""

    def __init__(self, up: int, suited: bool) -> None:
        choose = combinations if suited else combinations_with_replacement
        rungs = sorted(
            (strength_of_ranks((up, *hidden), suited), hidden)
            for hidden in choose([rank for rank in _RANKS if rank != up or not suited], HIDDEN)
            if hidden.count(up) < HIDDEN
        )
        self.strengths = [strength for strength, _ in rungs]
        self.hidden = [hidden for _, hidden in rungs]
        self._lanes = [1 + sum(1 << _SHIFTS[rank] for rank in hidden) for hidden in self.hidden]
        factors = [
            [
                5 * rank + (hidden.count(rank) if hidden.index(rank) == place else 0)
                for place, rank in enumerate(hidden)
            ]
            for hidden in self.hidden
        ]
        self._factors = [itemgetter(*column) for column in zip(*factors, strict=True)]

    def running_sums(self, unseen: Sequence[int]) -> list[int]:
        ways = [comb(count, taken) for count in unseen for taken in range(5)]
        a, b, c, d = (factor(ways) for factor in self._factors)
        weights = map(mul, map(mul, a, b), map(mul, c, d))
        return list(accumulate(map(mul, weights, self._lanes), initial=0))


ladder = cache(Ladder)


@cache
def _unsuited(up: int) -> list[Strength]:
    return [strength_of_ranks((up, *hidden)) for hidden in ladder(up, True).hidden]


class DealerHands:
    """What the dealer may hold, as one seat sees it."""

    def __init__(self, cards: Cards, upcard: Card) -> None:
        self._suit = upcard.suit
        self._unseen = [len(SUITS)] * len(RANKS)
        in_suit = [1] * len(RANKS)
        for card in (*cards, upcard):
            self._unseen[card.rank] -= 1
            in_suit[card.rank] -= card.suit == upcard.suit
        self._mixed, self._suited = ladder(upcard.rank, False), ladder(upcard.rank, True)
        self._unsuited = _unsuited(upcard.rank)
        self._by_ranks = self._mixed.running_sums(self._unseen)
        self._flushes = self._suited.running_sums(in_suit)

    def weaker(self, hand: Strength, replacements: Iterable[Card] | None = None) -> int:
        by_ranks = self._by_ranks[bisect_left(self._mixed.strengths, hand)]
        misplaced = self._flushes[bisect_left(self._unsuited, hand)]
        flushes = self._flushes[bisect_left(self._suited.strengths, hand)]
        hands = (by_ranks & _LANE) - (misplaced & _LANE) + (flushes & _LANE)
        if replacements is None:
            return hands
        total = 0
        for card in replacements:
            rank = card >> 2
            shift = _SHIFTS[rank]
            total += hands - (by_ranks >> shift & _LANE) // self._unseen[rank]
            if card & 3 == self._suit:
                total += (misplaced >> shift & _LANE) - (flushes >> shift & _LANE)
        return total
