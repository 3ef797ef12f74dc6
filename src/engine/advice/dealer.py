"""The dealer's possible hands, counted instead of listed.

The four hidden cards are one of 1,820 multisets of ranks. One such as {7, 7, J, A} can be dealt in
C(unseen sevens, 2) × C(unseen jacks, 1) × C(unseen aces, 1) ways. With the multisets sorted by
strength, a running sum of those ways tells how many dealer hands any other hand beats. That sum
ignores suits, so the few hands that are all of the upcard's suit are then moved from where their
ranks alone put them to their place among the flushes.

This runs for every hand played, in plain Python, since importing numpy would delay the first
advice by 150 ms. It is fast because of two kinds of packing, each explained where it is defined:
many counts share one long integer, so that a single addition adds them all.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import accumulate, repeat
from math import comb
from operator import add, getitem, itemgetter, mul

from engine.advice.scores import QUALIFYING, SUITED, TERMS, Score, unpaired, with_straights
from engine.hands.cards import DECK, HAND_SIZE, RANKS, SUITS, Card, Cards

HIDDEN = HAND_SIZE - 1
UNSEEN = len(DECK) - HAND_SIZE - 1
DEALER_HANDS = comb(UNSEEN, HIDDEN)
REPLACEMENTS = UNSEEN - HIDDEN
"""How many cards can replace a discard, once the dealer's hand is known."""

Drawn = tuple[int, int, int]
"""Replacements of one rank: the rank, how many cards, and 1 if one is in the upcard's suit."""

_RANKS = range(len(RANKS))
_TAKEN = range(HIDDEN + 1)

# Packing 1: a byte for each multiset, to multiply all their binomials at once.
#
# A binomial of at most four cards is 0, 1, 2, 3, 4 or 6, so a product of them is 2ᵃ3ᵇ or zero.
# It is coded as a + 9b, and adding codes then multiplies the numbers. Only the four ranks that a
# multiset holds give a factor other than 1, so a ≤ 8 (4⁴) and b ≤ 4 (3⁴): a never runs into b, and
# every true product codes below 45. Zero is coded as 45, so any sum that includes it reads as zero.
# The largest sum, four zeros, is 180 and never carries into the next multiset's byte.
_THREE = 9
_ZERO = 5 * _THREE
_CODES = {1: 0, 2: 1, 4: 2, 3: _THREE, 6: _THREE + 1, 0: _ZERO}
_DECODED = [2 ** (code % _THREE) * 3 ** (code // _THREE) * (code < _ZERO) for code in range(256)]
_BINOMIAL_CODES = [
    bytes(_CODES[comb(unseen, taken)] for taken in _TAKEN).ljust(256)
    for unseen in range(len(SUITS) + 1)
]
"""By the unseen cards of a rank: a table for `bytes.translate`, from cards taken to their code."""

# Packing 2: fourteen 18-bit fields in each running sum.
#
#     | aces | kings | … | twos | hands |
#
# The lowest counts dealer hands, and the others how many hidden cards of each rank those hands hold
# between them. A card that the seat draws cannot be in the dealer's hand, and the unseen cards of a
# rank are held equally often, so `field // unseen cards` hands hold any one of them. A rank's field
# is at most 4 × C(45, 3), which is less than the number of hands, so no field overflows.
_FIELD_BITS = DEALER_HANDS.bit_length()
_FIELD = (1 << _FIELD_BITS) - 1
_SHIFTS = [_FIELD_BITS * (1 + rank) for rank in _RANKS]


def _sums(start: int, terms: Sequence[Sequence[int]]) -> list[int]:
    """For each multiset, always in the same order: `terms[rank][cards]` summed over its ranks."""
    by_size: list[list[int]] = [[start], [], [], [], []]
    for term in terms:
        for size in range(HIDDEN, 0, -1):
            for taken in range(1, size + 1):
                by_size[size] += map(add, by_size[size - taken], repeat(term[taken]))
    return by_size[HIDDEN]


class _Multisets:
    """The hidden multisets beside an upcard of one rank, from the weakest to the strongest.

    `scores` and `fields` list those that qualify by their ranks alone; a multiset's fields are what
    one way of dealing it adds to a running sum. The unpaired ones, qualifying or not, are listed
    again, because only they can be flushes.
    """

    def __init__(self, up: int) -> None:
        terms = TERMS.copy()
        # The upcard is the first card of its rank, so that rank's terms move down by one.
        terms[up] = [term - TERMS[up][1] for term in TERMS[up][1:]]
        scores = with_straights(_sums(TERMS[up][1], terms))
        fields = _sums(1, [[taken << shift for taken in _TAKEN] for shift in _SHIFTS])
        ordered = sorted(zip(scores, fields, strict=True), key=itemgetter(0))
        may_be_flushes = [each for each in ordered if unpaired(each[0])]
        qualifying = ordered[bisect_left(ordered, (QUALIFYING,)) :]
        self.scores, self.fields = zip(*qualifying, strict=True)
        self.unpaired_scores, self.unpaired_fields = zip(*may_be_flushes, strict=True)
        taken = [bytes([each >> shift & _FIELD for each in self.fields]) for shift in _SHIFTS]
        self._codes = [
            [int.from_bytes(cards.translate(codes)) for codes in _BINOMIAL_CODES] for cards in taken
        ]
        """By rank and its unseen cards: that rank's binomial in every multiset, a byte each."""

    def ways(self, unseen: Sequence[int]) -> Sequence[int]:
        """How many ways each qualifying multiset can be dealt from this many cards of each rank."""
        codes = sum(map(getitem, self._codes, unseen)).to_bytes(len(self.fields))
        ways: Sequence[int] = itemgetter(*codes)(_DECODED)
        return ways


_multisets = cache(_Multisets)


class DealerHands:
    """What the dealer may hold, beside this upcard, once these cards are out of the deck."""

    def __init__(self, cards: Cards, upcard: Card) -> None:
        multisets, left = _multisets(upcard.rank), len(DECK) - len(cards) - 1
        self.hands, self.replacements = comb(left, HIDDEN), left - HIDDEN
        self.unseen = [len(SUITS)] * len(RANKS)
        """How many cards of each rank."""
        self.unseen_in_suit = [1] * len(RANKS)
        """How many of those are in the upcard's suit."""
        gone_from_suit = 0
        for card in (*cards, upcard):
            self.unseen[card.rank] -= 1
            if card.suit == upcard.suit:
                self.unseen_in_suit[card.rank] = 0
                gone_from_suit |= _FIELD << _SHIFTS[card.rank]
        self._scores, self._unpaired = multisets.scores, multisets.unpaired_scores
        ways = multisets.ways(self.unseen)
        # An unpaired multiset is a flush in one way, or in none if one of its cards has been seen.
        flushes = [0 if each & gone_from_suit else each for each in multisets.unpaired_fields]
        self._by_ranks = [*accumulate(map(mul, ways, multisets.fields), initial=0)]
        self._flushes = [*accumulate(flushes, initial=0)]
        self._low_flushes = self._flushes[bisect_left(self._unpaired, QUALIFYING)]
        """The hands that qualify only because they are flushes."""
        self.no_qualify = self.hands - ((self._by_ranks[-1] + self._low_flushes) & _FIELD)

    def beaten(self, score: Score, draw: Drawn | None) -> int:
        """How many qualifying hands this qualifying score beats, summed over the cards drawn."""
        by_ranks = self._by_ranks[bisect_left(self._scores, score)]
        # The flushes that beat this score although their ranks alone would not.
        upsets = self._flushes[bisect_left(self._unpaired, score)]
        if score > SUITED:
            upsets -= self._flushes[bisect_left(self._unpaired, score - SUITED)]
        hands = (by_ranks + self._low_flushes - upsets) & _FIELD
        if draw is None:
            return hands
        # For each card drawn, leave out the dealer's hands that hold it.
        rank, copies, in_suit = draw
        shift = _SHIFTS[rank]
        hands = (hands - (by_ranks >> shift & _FIELD) // self.unseen[rank]) * copies
        if in_suit:  # Only this card can be in a dealer's flush.
            hands += (upsets >> shift & _FIELD) - (self._low_flushes >> shift & _FIELD)
        return hands
