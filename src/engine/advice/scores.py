"""A *score* orders hands just as a strength does, but is a plain sum over their ranks.

So EXACT can score thousands of hands with an addition each, where ranking them would stall its
first answer. The top of a score is its tier. Below that is a bit for each rank, in the row for
its number of cards.
"""

from collections.abc import Sequence

from engine.cards import ACE, KING, RANKS, SUITS
from engine.ranking import Category

Score = int

TIER_SHIFT = len(SUITS) * len(RANKS)
_TIER = 1 << TIER_SHIFT
_PAIR, _THREE, _FOUR = 4 * _TIER, 9 * _TIER, 14 * _TIER
_STRAIGHT, _ACE_HIGH_STRAIGHT = 10 * _TIER, 11 * _TIER
SUITED = 12 * _TIER
"""What a hand gains by being all of one suit."""

CATEGORY_BY_TIER = {
    score >> TIER_SHIFT: category
    for score, category in [
        (0, Category.HIGH_CARD),
        (_PAIR, Category.PAIR),
        (_PAIR + _PAIR, Category.TWO_PAIR),
        (_THREE, Category.THREE_OF_A_KIND),
        (_STRAIGHT, Category.STRAIGHT),
        (_ACE_HIGH_STRAIGHT, Category.STRAIGHT),
        (SUITED, Category.FLUSH),
        (_THREE + _PAIR, Category.FULL_HOUSE),
        (_FOUR, Category.FOUR_OF_A_KIND),
        (SUITED + _STRAIGHT, Category.STRAIGHT_FLUSH),
        (SUITED + _ACE_HIGH_STRAIGHT, Category.ROYAL_FLUSH),
    ]
}

TERMS = [
    [
        0,
        *(
            tier + (1 << row * len(RANKS) + rank)
            for row, tier in enumerate((0, _PAIR, _THREE, _FOUR))
        ),
        _FOUR,
    ]
    for rank in range(len(RANKS))
]
"""What 0 to 5 cards of each rank add. Five are never dealt, but spare the loops a test."""

_RUNS = [1 << ACE | 0b1111, *(0b11111 << low for low in range(len(RANKS) - 4))]
_STRAIGHTS = {run: _STRAIGHT + height for height, run in enumerate(_RUNS)}
_STRAIGHTS[_RUNS[-1]] = _ACE_HIGH_STRAIGHT


def with_straights(sums: Sequence[int]) -> list[Score]:
    """Sums of `TERMS`, as scores."""
    return list(map(_STRAIGHTS.get, sums, sums))


def score_of(ranks: Sequence[int]) -> Score:
    """Five ranks, not of one suit."""
    return with_straights([_sum(ranks)])[0]


def after_each_rank(kept: Sequence[int]) -> list[Score]:
    """Four ranks and a two, and a three, and so on."""
    held = _sum(kept)
    sums = [held + terms[1] for terms in TERMS]
    for rank in kept:
        count = kept.count(rank)
        sums[rank] = held - TERMS[rank][count] + TERMS[rank][count + 1]
    return with_straights(sums)


def unpaired(score: Score) -> bool:
    return score < _PAIR or _STRAIGHT <= score < SUITED


def _sum(ranks: Sequence[int]) -> int:
    return sum([TERMS[rank][ranks.count(rank)] for rank in set(ranks)])


QUALIFYING = score_of([ACE, KING, 2, 1, 0])
