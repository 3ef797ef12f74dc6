"""An honest rating: the mean cost of the decisions that were made unaided and were not obvious."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from statistics import fmean

from msgspec import Struct

from caribbean_desk.storage.records.history import PastHand
from engine.chips import Chips
from engine.hands.cards import Cards
from engine.hands.ranking import Category, category_of, qualifies, strength
from engine.strategy.card import StrategyCard
from engine.strategy.rules import Draw, Rule, discards
from engine.tables.table import Table

FEWEST_FOR_A_LEVEL = 20
FEWEST_FOR_A_TREND = 60

_MOST_STRETCHES = 20
_USUAL_MISTAKE = 0.2
"""In antes. The uncertainty allows for two of these that have not been made yet, or else a short
run without a mistake would claim to be certain."""


class Level(Enum):
    MASTER = auto()
    EXPERT = auto()
    ADVANCED = auto()
    INTERMEDIATE = auto()
    CASUAL = auto()
    BEGINNER = auto()

    @staticmethod
    def of(cost: float) -> "Level":
        return list(Level)[bisect_right(LEVEL_LIMITS, cost)]


LEVEL_LIMITS = (0.003, 0.01, 0.02, 0.04, 0.08)
"""The mean cost, in antes, at which each level gives way to the next."""


def is_obvious(table: Table, cards: Cards) -> bool:
    """All but ace-king high and, where a card can be bought, four to a straight or a flush."""
    hand = strength(cards)
    category = category_of(hand)
    if category is Category.HIGH_CARD and qualifies(hand):
        return False
    may_draw = table.buying and category in (Category.HIGH_CARD, Category.PAIR)
    return not (may_draw and discards(cards).keys() & {Draw.FLUSH, Draw.STRAIGHT})


class Stretch(Struct, frozen=True):
    """Decisions in a row, numbered from 1, and their mean cost in antes."""

    first: int
    last: int
    cost: float


class Direction(Enum):
    FALLING = auto()
    UNCLEAR = auto()
    RISING = auto()


class Trend(Struct, frozen=True):
    """The mean cost in antes over the earlier half of the decisions and over the later."""

    earlier: float
    later: float
    direction: Direction


class Rating:
    """From the cost in antes of at least one rated decision, oldest first."""

    def __init__(self, costs: Sequence[float]) -> None:
        self.costs, self.mean = costs, fmean(costs)
        self.margin = 2 * _standard_error(costs, unseen=2 * _USUAL_MISTAKE**2)

    @property
    def level(self) -> Level | None:
        return Level.of(self.mean) if len(self.costs) >= FEWEST_FOR_A_LEVEL else None

    @property
    def likely_levels(self) -> tuple[Level, Level]:
        """The worst and the best that lie within the margin."""
        return Level.of(self.mean + self.margin), Level.of(self.mean - self.margin)

    @property
    def stretches(self) -> list[Stretch]:
        """Of equal length, but for the last, which may still be filling."""
        size = math.ceil(len(self.costs) / _MOST_STRETCHES)
        parts = {at: self.costs[at : at + size] for at in range(0, len(self.costs), size)}
        return [Stretch(at + 1, at + len(part), fmean(part)) for at, part in parts.items()]

    @property
    def trend(self) -> Trend | None:
        """A direction is named only if the halves differ by more than two standard errors."""
        costs = self.costs
        if len(costs) < FEWEST_FOR_A_TREND:
            return None
        halves = costs[: len(costs) // 2], costs[len(costs) // 2 :]
        earlier, later = map(fmean, halves)
        if abs(later - earlier) <= 2 * math.hypot(*map(_standard_error, halves)):
            return Trend(earlier, later, Direction.UNCLEAR)
        return Trend(earlier, later, Direction.FALLING if later < earlier else Direction.RISING)


@dataclass
class CostlyRule:
    table: Table
    card: StrategyCard
    place: int
    misses: int = 0
    cost: float = 0
    """In antes."""


class Assessment:
    def __init__(self, card_of: Callable[[Table, Chips], StrategyCard | None]) -> None:
        self._card_of = cache(card_of)
        self._costs: list[float] = []
        self._rules: dict[Rule, CostlyRule] = {}

    def rate(self, hand: PastHand) -> None:
        """To be given the unaided hands, oldest first."""
        mine = hand.reveal.mine
        # A hand that was misplayed was not obvious to this player, and must not go free.
        if mine.cost or not is_obvious(hand.table, mine.cards):
            self._costs.append(float(mine.cost / mine.bet.ante))

    def blame(self, mistake: PastHand) -> None:
        """On the rule that it broke, if any. The card knows nothing of open hands."""
        mine, table, upcard = mistake.reveal.mine, mistake.table, mistake.reveal.dealer[-1]
        card = None if mine.seen else self._card_of(table, mine.bet.ante)
        if card and card.action(mine.cards, upcard) != mine.action:
            place = card.deciding(mine.cards, upcard)
            rule = self._rules.setdefault(card.lines[place].rule, CostlyRule(table, card, place))
            rule.misses += 1
            rule.cost += float(mine.cost / mine.bet.ante)

    @property
    def rating(self) -> Rating | None:
        return Rating(self._costs) if self._costs else None

    @property
    def costliest_rules(self) -> list[CostlyRule]:
        return sorted(self._rules.values(), key=lambda rule: -rule.cost)


def _standard_error(values: Sequence[float], unseen: float = 0) -> float:
    mean, size = fmean(values), len(values)
    squares = math.fsum((value - mean) ** 2 for value in values) + unseen
    return math.sqrt(squares / max(size - 1, 1) / size)
