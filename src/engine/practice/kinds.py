"""The kinds of hand that a rating tells apart, and what an answer says about its kind."""

from enum import StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.deal.actions import Action, Move
from engine.hands.cards import RANKS, Cards
from engine.hands.ranking import WEAKEST_QUALIFIER, Category, has_draw, strength
from engine.practice.close_calls import SMALLEST_LEAD, is_obvious, lead, position_of
from engine.practice.dice import Dice
from engine.strategy.rules import ANY_PAIR, weakest
from engine.tables.table import Table

_EIGHTS = weakest(Category.PAIR, RANKS.index("8"))
_WIDE_LEAD = 0.15
_MOST_TRIES = 150


class Holding(StrEnum):
    """These names are saved with each answer."""

    NOTHING = auto()
    IDLE_DRAW = auto()
    """Less than ace-king with a draw, where no card can be bought."""
    SMALL_PAIR = auto()
    MADE_HAND = auto()
    """A pair of eights or better."""
    ACE_KING = auto()
    DRAW = auto()
    PAIR_WITH_DRAW = auto()

    @staticmethod
    def of(table: Table, cards: Cards) -> "Holding":
        hand = strength(cards)
        if hand >= ANY_PAIR:
            if not is_obvious(table, cards):
                return Holding.PAIR_WITH_DRAW
            return Holding.SMALL_PAIR if hand < _EIGHTS else Holding.MADE_HAND
        draws = has_draw(cards)
        if draws and table.buying:
            return Holding.DRAW
        if hand >= WEAKEST_QUALIFIER:
            return Holding.ACE_KING
        return Holding.IDLE_DRAW if draws else Holding.NOTHING

    @property
    def is_obvious(self) -> bool:
        return self not in (Holding.ACE_KING, Holding.DRAW, Holding.PAIR_WITH_DRAW)


class Kind(NamedTuple):
    holding: Holding
    best: Move
    wide: bool = True
    """Whether the best move leads by over 15 % of the ante. Obvious hands all count as wide."""

    def hand(self, table: Table, dice: Dice) -> Position:
        """One with a wrong answer. If the table has none of this kind, one of the same holding."""
        for _ in range(_MOST_TRIES):
            while Holding.of(table, (deal := dice.deal())[0]) is not self.holding:
                pass
            solution = exact(position := position_of(table, deal))
            decision = Decision.of(position, solution, solution.best)
            if decision.kind == self and decision.lead > SMALLEST_LEAD:
                break
        return position


class Decision(Struct, frozen=True, array_like=True):
    """An answer as a rating sees it. The lead and the cost are in antes."""

    holding: Holding
    best: Move
    lead: float
    played: Move
    cost: float

    @staticmethod
    def of(position: Position, solution: Solution, action: Action) -> "Decision":
        return Decision(
            Holding.of(position.table, position.cards),
            solution.best.move,
            float(lead(position, solution)),
            action.move,
            float(solution.cost(action) / position.bet.ante),
        )

    @property
    def kind(self) -> Kind:
        return Kind(self.holding, self.best, self.holding.is_obvious or self.lead > _WIDE_LEAD)
