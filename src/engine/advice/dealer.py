"""The dealer's possible hands, counted instead of listed.

The four hidden cards are one of 1,820 multisets of ranks, each dealt in a number of ways that is
a product of binomials. Running sums of those ways, from the weakest qualifier up,
tell how many hands any other hand beats. The few hands that are all of the upcard's suit
are then moved from where their ranks alone put them to their place among the flushes.

A replacement is a card that the dealer cannot hold, so the sums also count the hidden cards of
each rank. All fourteen counts ride in the lanes of one integer, and one addition adds them all.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, repeat
from math import comb
from operator import add, getitem, itemgetter, mul

from engine.advice.scores import QUALIFYING, SUITED, TERMS, Score, unpaired, with_straights
from engine.cards import DECK, HAND_SIZE, RANKS, SUITS, Card, Cards

HIDDEN = HAND_SIZE - 1
UNSEEN = len(DECK) - HAND_SIZE - 1
DEALER_HANDS = comb(UNSEEN, HIDDEN)
REPLACEMENTS = UNSEEN - HIDDEN
"""How many cards can replace a discard, once the dealer's hand is known."""

Draw = tuple[int, int, int]
"""Replacements of one rank: the rank, how many cards, and 1 if one is in the upcard's suit."""

_RANKS = range(len(RANKS))
_TAKEN = range(HIDDEN + 1)

# A multiset's ways are 2ᵃ3ᵇ or none. Its binomials multiply as these logarithms add, and the sum
# fits a byte, so one addition of long integers brings in a rank's binomial for every multiset.
_LOGS = {1: 0, 2: 1, 4: 2, 3: 9, 6: 10, 0: 45}
_POWERS = [2 ** (log % 9) * 3 ** (log // 9) if log < _LOGS[0] else 0 for log in range(256)]
_LOG_BINOMIALS = [
    bytes(_LOGS[comb(unseen, taken)] for taken in _TAKEN).ljust(256)
    for unseen in range(len(SUITS) + 1)
]

_LANE_BITS = DEALER_HANDS.bit_length()
_LANE = (1 << _LANE_BITS) - 1
_SHIFTS = [_LANE_BITS * (1 + rank) for rank in _RANKS]


def _sums(start: int, terms: Sequence[Sequence[int]]) -> list[int]:
    """For each multiset, always in the same order: `terms[rank][cards]` summed over its ranks."""
    by_size: list[list[int]] = [[start], [], [], [], []]
    for term in terms:
        for size in range(HIDDEN, 0, -1):
            for taken in range(1, size + 1):
                by_size[size] += map(add, by_size[size - taken], repeat(term[taken]))
    return by_size[HIDDEN]


class _Ladder:
    """The multisets beside an upcard of one rank, from the weakest to the strongest."""

    def __init__(self, up: int) -> None:
        terms = TERMS.copy()
        terms[up] = [term - TERMS[up][1] for term in TERMS[up][1:]]
        scores = with_straights(_sums(TERMS[up][1], terms))
        lanes = _sums(1, [[taken << shift for taken in _TAKEN] for shift in _SHIFTS])
        rungs = sorted(zip(scores, lanes, strict=True), key=itemgetter(0))
        suitable = [rung for rung in rungs if unpaired(rung[0])]
        qualifying = rungs[bisect_left(rungs, (QUALIFYING,)) :]
        self.scores, self.lanes = zip(*qualifying, strict=True)
        self.unpaired_scores, self.unpaired_lanes = zip(*suitable, strict=True)
        columns = [bytes([each >> shift & _LANE for each in self.lanes]) for shift in _SHIFTS]
        self._logs = [
            [int.from_bytes(column.translate(logs)) for logs in _LOG_BINOMIALS]
            for column in columns
        ]

    def ways(self, unseen: Sequence[int]) -> Sequence[int]:
        """How many ways each qualifying multiset can be dealt from this many cards of each rank."""
        logs = sum(map(getitem, self._logs, unseen)).to_bytes(len(self.lanes))
        ways: Sequence[int] = itemgetter(*logs)(_POWERS)
        return ways


_ladder = cache(_Ladder)


class DealerHands:
    """What the dealer may hold, as a seat that holds these cards sees it."""

    def __init__(self, cards: Cards, upcard: Card) -> None:
        ladder = _ladder(upcard.rank)
        self.unseen = [len(SUITS)] * len(RANKS)
        """How many cards of each rank."""
        self.unseen_in_suit = [1] * len(RANKS)
        """How many of those are in the upcard's suit."""
        gone_from_suit = 0
        for card in (*cards, upcard):
            self.unseen[card.rank] -= 1
            if card.suit == upcard.suit:
                self.unseen_in_suit[card.rank] = 0
                gone_from_suit |= _LANE << _SHIFTS[card.rank]
        self._scores, self._unpaired = ladder.scores, ladder.unpaired_scores
        ways = ladder.ways(self.unseen)
        flushes = [0 if lanes & gone_from_suit else lanes for lanes in ladder.unpaired_lanes]
        self._by_ranks = [*accumulate(map(mul, ways, ladder.lanes), initial=0)]
        self._flushes = [*accumulate(flushes, initial=0)]
        self._rescued = self._flushes[bisect_left(self._unpaired, QUALIFYING)]
        """The hands that qualify only because they are flushes."""
        self.no_qualify = DEALER_HANDS - ((self._by_ranks[-1] + self._rescued) & _LANE)

    def beaten(self, score: Score, draw: Draw | None) -> int:
        """How many qualifying hands this qualifying score beats, summed over the cards drawn."""
        by_ranks = self._by_ranks[bisect_left(self._scores, score)]
        # The flushes that beat this score although their ranks alone would not.
        upsets = self._flushes[bisect_left(self._unpaired, score)]
        if score > SUITED:
            upsets -= self._flushes[bisect_left(self._unpaired, score - SUITED)]
        hands = (by_ranks + self._rescued - upsets) & _LANE
        if draw is None:
            return hands
        rank, copies, in_suit = draw
        shift = _SHIFTS[rank]
        hands = (hands - (by_ranks >> shift & _LANE) // self.unseen[rank]) * copies
        if in_suit:
            hands += (upsets >> shift & _LANE) - (self._rescued >> shift & _LANE)
        return hands
