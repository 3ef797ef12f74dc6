"""What was dealt, against the true odds and the range that chance allows."""

import math
from bisect import bisect_left
from collections.abc import Mapping
from itertools import accumulate

from engine.hands.ranking import CATEGORIES, Category

ALL_HANDS = math.comb(52, 5)
_WAYS = (1_302_540, 1_098_240, 123_552, 54_912, 10_200, 5_108, 3_744, 624, 36, 4)
WAYS = dict(zip(CATEGORIES, _WAYS, strict=True))
QUALIFYING_WAYS = 1_463_700
CONFIDENCE = 0.99
FEWEST_TO_JUDGE = 100


class Frequency:
    """How often one thing happened."""

    def __init__(self, seen: int, hands: int, ways: int) -> None:
        self.seen, self.chance = seen, ways / ALL_HANDS
        self.expected = hands * self.chance
        self.least, self.most = likely_range(hands, self.chance)
        self.usual = self.least <= seen <= self.most


class Fairness:
    def __init__(self, dealt: Mapping[Category, int], qualified: int) -> None:
        hands = sum(dealt.values())
        self.can_judge = hands >= FEWEST_TO_JUDGE
        self.dealt = {each: Frequency(dealt[each], hands, WAYS[each]) for each in CATEGORIES}
        self.qualified = Frequency(qualified, hands, QUALIFYING_WAYS)
        self.unusual = sum(not each.usual for each in (*self.dealt.values(), self.qualified))
        """How many counts lie outside their range."""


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
