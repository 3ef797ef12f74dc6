"""A duel's hand, which every seat holds, and its scoring. No chip moves and no dealer plays."""

from msgspec.structs import replace

from engine.advice.position import Position
from engine.advice.review import both_advisers, is_mistake
from engine.hands.cards import HAND_SIZE, Cards
from engine.session.result import MILLION, Answer
from engine.session.state import Session
from engine.tables.table import Bet, Table


def position_of(table: Table, hand: Cards) -> Position:
    """From five cards and then the upcard. The options are valued at the table's usual ante."""
    return Position(table, Bet(table.usual_ante), hand[:HAND_SIZE], hand[HAND_SIZE])


def scored(session: Session, hand: Cards) -> Session:
    """Once every answer is in. A stand-in scores nothing."""
    position, worth = position_of(session.table, hand), session.policy.points[session.hand - 1]
    solution, ante = both_advisers(position)[0], position.bet.ante
    for number in session.posted:
        seat = session.seats[number]
        action = None if seat.stand_in else seat.action
        cost = solution.cost(action) if action else 0
        answer = Answer(action, worth if action and not is_mistake(cost, ante) else 0)
        seat = replace(
            seat.cleared(session.table),
            answers=(*seat.answers, answer),
            aided=(*seat.aided, session.hand) if seat.advised else seat.aided,
            cost=seat.cost + round(cost * MILLION / ante),
        )
        session = session.with_seat(number, seat)
    return replace(session, answered=(*session.answered, hand))
