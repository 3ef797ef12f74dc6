"""A *score* orders hands just as a strength does, but is a plain sum over their ranks.

So EXACT can score thousands of hands with an addition each, where ranking them would stall its
first answer. From its highest bits down, a score is

    | tier | ranks held four times | three times | twice | once |

with 13 bits in each row of ranks. The tier orders the categories. Within a tier the rows compare as
poker does: the largest group first, then the kickers from the highest down.
"""

from collections.abc import Sequence

from engine.hands.cards import ACE, KING, RANKS, SUITS
from engine.hands.ranking import STRAIGHTS, Category

Score = int

TIER_SHIFT = len(SUITS) * len(RANKS)
_TIER = 1 << TIER_SHIFT
# Tiers add up, and these are chosen so that every sum falls in poker's order: a pair 4, two pair 8,
# three of a kind 9, a straight 10 or 11, a flush 12, a full house 9 + 4, four of a kind 14, and a
# straight flush 12 + 10. The ace-high straight has its own, to tell a royal flush by its tier.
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

_TIERS = (0, _PAIR, _THREE, _FOUR)
TERMS = [
    [0, *(tier + (1 << row * len(RANKS) + rank) for row, tier in enumerate(_TIERS)), _FOUR]
    for rank in range(len(RANKS))
]
"""What 0 to 5 cards of each rank add. Five are never dealt, but spare the loops a test."""

# A straight is no sum of its ranks, so its ten sums are looked up and replaced. A-2-3-4-5 is first.
_STRAIGHT_SCORES = {run: _STRAIGHT + height for height, run in enumerate(STRAIGHTS)}
_STRAIGHT_SCORES[STRAIGHTS[-1]] = _ACE_HIGH_STRAIGHT


def with_straights(sums: Sequence[int]) -> list[Score]:
    """Sums of `TERMS`, as scores."""
    return list(map(_STRAIGHT_SCORES.get, sums, sums))


def score_of(ranks: Sequence[int]) -> Score:
    """Five ranks, not of one suit."""
    return with_straights([_sum(ranks)])[0]


def after_each_rank(kept: Sequence[int]) -> list[Score]:
    """The scores of these four ranks with a two added, with a three added, and so on."""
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


QUALIFYING = score_of([ACE, KING, 2, 1, 0])  # A-K-4-3-2
