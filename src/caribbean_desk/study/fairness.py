"""What was dealt, against the true odds and the range that chance allows."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

from msgspec import Struct

from engine.hands.ranking import CATEGORIES, Category

ALL_HANDS = math.comb(52, 5)
WAYS = dict(
    zip(
        CATEGORIES,
        (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4),
        strict=True,
    )
)
QUALIFYING_WAYS = 1_463_700
CONFIDENCE = 0.99
FEWEST_TO_JUDGE = 100


class Frequency(Struct, frozen=True):
    """How often one thing happened."""

    seen: int
    hands: int
    chance: float
    least: int
    most: int

    @staticmethod
    def of(seen: int, hands: int, ways: int) -> "Frequency":
        return Frequency(seen, hands, ways / ALL_HANDS, *likely_range(hands, ways / ALL_HANDS))

    @property
    def expected(self) -> float:
        return self.hands * self.chance

    @property
    def usual(self) -> bool:
        return self.least <= self.seen <= self.most


class Fairness(Struct, frozen=True):
    dealt: dict[Category, Frequency]
    qualified: Frequency

    @staticmethod
    def of(dealt: Mapping[Category, int], qualified: int) -> "Fairness":
        hands = sum(dealt.values())
        return Fairness(
            {category: Frequency.of(dealt[category], hands, WAYS[category]) for category in WAYS},
            Frequency.of(qualified, hands, QUALIFYING_WAYS),
        )

    @property
    def can_judge(self) -> bool:
        return self.qualified.hands >= FEWEST_TO_JUDGE

    @property
    def unusual(self) -> int:
        """How many counts lie outside their range."""
        return sum(not tally.usual for tally in (*self.dealt.values(), self.qualified))


def likely_range(hands: int, chance: float) -> tuple[int, int]:
    """The central range of the binomial law itself: a bell curve is wrong for rare hands.

    >>> likely_range(100, 0.5), likely_range(100, 4 / ALL_HANDS)
    ((37, 63), (0, 0))
    """
    mean = hands * chance
    reach = 8 * math.sqrt(mean) + 8  # The chance of any count beyond is far too small to matter.
    counts = range(max(0, int(mean - reach)), min(hands, int(mean + reach)) + 1)
    at_most = list(accumulate(_exactly(count, hands, chance) for count in counts))
    tail = (1 - CONFIDENCE) / 2
    return counts[bisect_left(at_most, tail)], counts[bisect_left(at_most, 1 - tail)]


def _exactly(count: int, hands: int, chance: float) -> float:
    orders = math.lgamma(hands + 1) - math.lgamma(count + 1) - math.lgamma(hands - count + 1)
    return math.exp(orders + count * math.log(chance) + (hands - count) * math.log1p(-chance))
