"""The dealer's possible hands, counted instead of listed.

The four hidden cards are one of 1,820 multisets of ranks, each dealt in a number of ways that is
a product of binomials. Running sums of those ways, from the strongest multiset down,
tell how many hands are as good as any other. The few hands that are all of the upcard's suit
are then moved from where their ranks alone put them to their place among the flushes.

A replacement is a card that the dealer cannot hold, so the sums also count the hidden cards of
each rank. All fourteen counts ride in the lanes of one integer, and one addition adds them all.
"""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import accumulate, repeat
from math import comb
from operator import add, getitem, itemgetter, mul

from engine.cards import ACE, DECK, HAND_SIZE, RANKS, SUITS, Card, Cards
from engine.ranking import WEAKEST_QUALIFIER, Category, Strength, category_of, ranks_of

HIDDEN = HAND_SIZE - 1
UNSEEN = len(DECK) - HAND_SIZE - 1
DEALER_HANDS = comb(UNSEEN, HIDDEN)
REPLACEMENTS = UNSEEN - HIDDEN
"""How many cards can replace a discard, once the dealer's hand is known."""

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

# A *score* orders hands as a strength does, but is a plain sum over their ranks. That sorts the
# multisets far sooner than ranking each would, so the first answer does not stall. Its
# top is a tier: pair 3, two pair 6, three of a kind 7, straight 8, flush 9, full house 10, four of
# a kind 11, straight flush 17. Below that is a bit for each rank, in a row for its number of cards.
_TIER = 1 << len(SUITS) * len(RANKS)
_STRAIGHT, _FLUSH = 8 * _TIER, 9 * _TIER
_SCORES = [
    [0, *(tier * _TIER + (1 << row * len(RANKS) + rank) for row, tier in enumerate((0, 3, 7, 11)))]
    for rank in _RANKS
]
_RUNS = [1 << ACE | 0b1111, *(0b11111 << low for low in range(len(RANKS) - HIDDEN))]
_STRAIGHTS = {run: _STRAIGHT + height for height, run in enumerate(_RUNS)}
_SUITED = (Category.FLUSH, Category.STRAIGHT_FLUSH, Category.ROYAL_FLUSH)


@cache
def _score(hand: Strength) -> int:
    ranks = ranks_of(hand)
    score = sum(_SCORES[rank][ranks.count(rank)] for rank in set(ranks))
    return _STRAIGHTS.get(score, score) + _FLUSH * (category_of(hand) in _SUITED)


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
        terms = _SCORES.copy()
        # Five of a kind is dealt in no way at all, so its score does not matter.
        terms[up] = [score - _SCORES[up][1] for score in (*_SCORES[up][1:], 11 * _TIER)]
        scores = [_STRAIGHTS.get(score, score) for score in _sums(_SCORES[up][1], terms)]
        lanes = _sums(1, [[taken << shift for taken in _TAKEN] for shift in _SHIFTS])
        rungs = sorted(zip(scores, lanes, strict=True), key=itemgetter(0))
        unpaired = [rung for rung in rungs if rung[0] < _TIER or _STRAIGHT <= rung[0] < _FLUSH]
        qualifying = rungs[bisect_left(rungs, (_score(WEAKEST_QUALIFIER),)) :]
        self.scores, self.lanes = zip(*qualifying, strict=True)
        self.unpaired_scores, self.unpaired_lanes = zip(*unpaired, strict=True)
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


def _from_the_top(counts: Iterable[int]) -> list[int]:
    """Given counts from the top rung down, the sum at and above each rung, from the bottom up."""
    return [*accumulate(counts, initial=0)][::-1]


class DealerHands:
    """What the dealer may hold, as a seat that holds these cards sees it."""

    def __init__(self, cards: Cards, upcard: Card) -> None:
        self._ladder = ladder = _ladder(upcard.rank)
        self._suit = upcard.suit
        self._unseen = [len(SUITS)] * len(RANKS)
        gone_from_suit = 0
        for card in (*cards, upcard):
            self._unseen[card.rank] -= 1
            if card.suit == upcard.suit:
                gone_from_suit |= _LANE << _SHIFTS[card.rank]
        ways = ladder.ways(self._unseen)
        self._by_ranks = _from_the_top(map(mul, reversed(ways), reversed(ladder.lanes)))
        self._flushes = _from_the_top(
            [0 if lanes & gone_from_suit else lanes for lanes in reversed(ladder.unpaired_lanes)]
        )

    def at_least(self, hand: Strength, drawn: Cards = (), *, better: bool = False) -> int:
        """How many of the dealer's hands are as good as this qualifying hand, or strictly better.

        With `drawn`, unseen cards of one rank, the count is summed over the seat drawing each.
        """
        ladder, score = self._ladder, _score(hand) + better
        by_ranks = self._by_ranks[bisect_left(ladder.scores, score)]
        as_flushes = bisect_left(ladder.unpaired_scores, score - _FLUSH) if score > _FLUSH else 0
        lifted = (
            self._flushes[as_flushes] - self._flushes[bisect_left(ladder.unpaired_scores, score)]
        )
        hands = (by_ranks & _LANE) + (lifted & _LANE)
        if not drawn:
            return hands
        rank = drawn[0].rank
        shift = _SHIFTS[rank]
        holding_each = (by_ranks >> shift & _LANE) // self._unseen[rank]
        hands = (hands - holding_each) * len(drawn)
        if rank * len(SUITS) + self._suit in drawn:
            hands -= lifted >> shift & _LANE
        return hands
