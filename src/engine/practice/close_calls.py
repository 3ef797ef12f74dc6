"""Which hands need thought, how close a decision is, and dealing one that is that close."""

from collections.abc import Iterator
from enum import StrEnum, auto
from fractions import Fraction
from itertools import islice

from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.hands.cards import Cards
from engine.hands.ranking import WEAKEST_QUALIFIER, Category, has_draw, strength
from engine.practice.dice import Deal, Dice
from engine.strategy.rules import ANY_PAIR, weakest
from engine.tables.table import Bet, Table

SMALLEST_LEAD = Fraction(1, 100)
"""In antes. With no more than this, the second-best move is right too."""

_TWO_PAIR = weakest(Category.TWO_PAIR)
_MOST_TRIES = 200
"""Hands to try before concluding that a table has none for a move."""


class Band(StrEnum):
    CLEAR = auto()
    CLOSE = auto()
    FINE = auto()

    def distance(self, lead: Fraction) -> Fraction | None:
        """How far this lead is outside the band. None if it is inside."""
        low, high = _LEADS[self]
        return None if low < lead <= high else max(low - lead, lead - high)


_LEADS = {
    Band.CLEAR: (Fraction(15, 100), Fraction(60, 100)),
    Band.CLOSE: (Fraction(5, 100), Fraction(15, 100)),
    Band.FINE: (SMALLEST_LEAD, Fraction(5, 100)),
}


def position_of(table: Table, deal: Deal) -> Position:
    """Chosen hands are valued at the table's usual ante, with no side bet."""
    return Position(table, Bet(table.usual_ante), *deal)


def lead(position: Position, solution: Solution) -> Fraction:
    """How far the best option is ahead of the best one of another move, in antes."""
    values, best = solution.values, solution.best
    rival = max(value for action, value in values.items() if action.move is not best.move)
    return (values[best] - rival) / position.bet.ante


def is_obvious(table: Table, cards: Cards) -> bool:
    """All but ace-king high and, where a card can be bought, at most a pair with a draw."""
    hand = strength(cards)
    if WEAKEST_QUALIFIER <= hand < ANY_PAIR:
        return False
    return not (table.buying and hand < _TWO_PAIR and has_draw(cards))


def close_call(table: Table, band: Band, dice: Dice) -> Position:
    """The best move is drawn first, so that no one key does well, and then deals until one fits.

    If the table has no such hand it gives one for another move, or else the nearest to the band.
    """
    moves = dice.shuffled(move for move in Move if table.buying or move is not Move.BUY)
    tried = []
    for position in islice(_candidates(table, moves[0], dice), _MOST_TRIES):
        solution = exact(position)
        ahead, place = lead(position, solution), moves.index(solution.best.move)
        distance = band.distance(ahead)
        if distance is None and not place:
            return position
        tried.append(((ahead <= SMALLEST_LEAD, distance or 0, place), position))
    return min(tried, key=lambda each: each[0])[1]


def _candidates(table: Table, move: Move, dice: Dice) -> Iterator[Position]:
    """At any table, a hand that cannot win is never best raised, and a pair never best folded."""
    while True:
        deal = dice.deal()
        hand = strength(deal[0])
        hopeless = {Move.RAISE: hand < WEAKEST_QUALIFIER, Move.FOLD: hand >= ANY_PAIR}.get(move)
        if not (hopeless or is_obvious(table, deal[0])):
            yield position_of(table, deal)
