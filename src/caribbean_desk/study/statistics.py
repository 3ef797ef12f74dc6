"""What a run of hands says about the cards, the decisions and the luck."""

import heapq
import math
from collections.abc import Sequence
from enum import Enum, auto
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from operator import attrgetter
from statistics import fmean

from msgspec import Struct

from caribbean_desk.storage.catalogue import HandFigures
from caribbean_desk.study.fairness import Fairness
from engine.actions import Move
from engine.chips import Chips
from engine.state import Totals

FEWEST_FOR_A_TREND = 60
_MOST_STRETCHES = 30


class Split(Struct, frozen=True):
    """The three parts of a net. In whole hundredths, so that they add up as they are shown."""

    cards: Chips
    """What best play would expect from the cards dealt."""
    decisions: Chips
    """What the decisions cost; never above zero."""
    showdown: Chips

    @staticmethod
    def of(net: Chips, expected: float | Fraction, cost: float | Fraction) -> "Split":
        cards = round(expected)
        decisions = -max(round(cost), 1) if cost else 0  # A mistake never reads as free.
        return Split(cards, decisions, net - cards - decisions)

    @property
    def net(self) -> Chips:
        return self.cards + self.decisions + self.showdown


class Course(Struct, frozen=True):
    """The balance before the first hand and after each one."""

    real: list[Chips]
    best_play: list[float]
    as_played: list[float]


class Decisions(Struct, frozen=True):
    made: int
    mistakes: int
    cost: float


class Stretch(Struct, frozen=True):
    """Hands in a row, numbered from 1, and their mean cost in antes."""

    first: int
    last: int
    cost: float


class Direction(Enum):
    FALLING = auto()
    UNCLEAR = auto()
    RISING = auto()


class Trend(Struct, frozen=True):
    """The mean cost in antes over the earlier half of the hands and over the later."""

    earlier: float
    later: float
    direction: Direction


class Statistics:
    """Of at least one hand, oldest first. Each figure is worked out when first asked for."""

    def __init__(self, hands: Sequence[HandFigures]) -> None:
        self.hands = hands
        self.net: Chips = sum(hand.net for hand in hands)
        self.totals = Totals(
            len(hands), sum(hand.luck for hand in hands), sum(hand.skill for hand in hands)
        )
        self.one_session = all(hand.session == hands[0].session for hand in hands)
        self._mistakes = [hand for hand in hands if hand.cost]
        self._costs_in_antes = [hand.cost / hand.ante for hand in hands]

    @property
    def best_share(self) -> float:
        return 1 - len(self._mistakes) / len(self.hands)

    @property
    def cost_in_antes(self) -> float:
        return fmean(self._costs_in_antes)

    @cached_property
    def split(self) -> Split:
        expected = math.fsum(hand.expected for hand in self.hands)
        return Split.of(self.net, expected, math.fsum(hand.cost for hand in self._mistakes))

    @cached_property
    def course(self) -> Course:
        """Every session brings fresh chips, so several together run from zero instead."""
        hands = self.hands
        start = hands[0].balance - hands[0].net if self.one_session else 0
        return Course(
            list(accumulate((hand.net for hand in hands), initial=start)),
            list(accumulate((hand.expected for hand in hands), initial=start)),
            list(accumulate((hand.expected - hand.cost for hand in hands), initial=start)),
        )

    @cached_property
    def fairness(self) -> Fairness:
        return Fairness.of([hand.dealt for hand in self.hands], [h.dealer for h in self.hands])

    @property
    def best_hand(self) -> HandFigures:
        return max(self.hands, key=attrgetter("final"))

    @property
    def biggest_win(self) -> HandFigures | None:
        biggest = max(self.hands, key=attrgetter("net"))
        return biggest if biggest.net > 0 else None

    def costliest(self, most: int) -> list[HandFigures]:
        return heapq.nlargest(most, self._mistakes, key=attrgetter("cost"))

    def decisions(self, move: Move) -> Decisions:
        costs = [hand.cost for hand in self.hands if hand.move is move]
        return Decisions(len(costs), len(costs) - costs.count(0), math.fsum(costs))

    @cached_property
    def stretches(self) -> list[Stretch]:
        costs = self._costs_in_antes
        parts = min(len(costs), _MOST_STRETCHES)
        edges = [len(costs) * part // parts for part in range(parts + 1)]
        return [Stretch(start + 1, end, fmean(costs[start:end])) for start, end in pairwise(edges)]

    @cached_property
    def trend(self) -> Trend | None:
        """A direction is named only if the halves differ by more than two standard errors."""
        costs = self._costs_in_antes
        if len(costs) < FEWEST_FOR_A_TREND:
            return None
        halves = costs[: len(costs) // 2], costs[len(costs) // 2 :]
        earlier, later = map(fmean, halves)
        if abs(later - earlier) <= 2 * math.hypot(*map(_standard_error, halves)):
            return Trend(earlier, later, Direction.UNCLEAR)
        return Trend(earlier, later, Direction.FALLING if later < earlier else Direction.RISING)


def _standard_error(values: Sequence[float]) -> float:
    mean, size = fmean(values), len(values)
    return math.sqrt(math.fsum((value - mean) ** 2 for value in values) / (size - 1) / size)
