"""The rules of play: a command turns a session into a new one, or is refused.

A seat's balance, plus what it has on the table, is always its starting chips plus the nets of
its finished hands.
"""

from collections.abc import Callable

from msgspec.structs import replace

from engine.actions import Action, Move
from engine.advice.review import review
from engine.cards import Cards
from engine.commands import Command, End, Lock, Post, Rematch
from engine.dealing import dealt_to
from engine.errors import Refusal, Refused
from engine.settlement import play_out
from engine.state import Ending, FinishedHand, SeatState, Session, SettledHand
from engine.tables import Bet, Table

Shuffle = Callable[[], Cards]


def begin(table: Table, seats: int = 1, vacancies: int = 0) -> Session:
    return Session(table, (SeatState(),) * seats, vacancies)


def step(session: Session, seat: int, command: Command, shuffle: Shuffle) -> Session:
    """Apply one seat's command. `shuffle` is called only if a deal follows."""
    if session.ending and not isinstance(command, Rematch):
        raise Refused(Refusal.SESSION_OVER)
    match command:
        case Post(bet):
            return _post(session, seat, bet, shuffle)
        case Lock(action):
            return _lock(session, seat, action)
        case End():
            return _end(session, seat)
        case Rematch():
            return _rematch(session, seat)


def reviewed(session: Session) -> Session:
    """The step after a settlement: the advisers add each seat's luck, skill and cost."""
    if (hand := session.unreviewed) is None:
        return session
    places = range(len(hand.plays))
    results = tuple(review(session.table, hand.deck, hand.plays, place) for place in places)
    seats = tuple(
        replace(each, totals=each.totals.plus(result))
        for each, result in zip(session.seats, results, strict=True)
    )
    return replace(session, seats=seats, last=FinishedHand(hand.deck, results), unreviewed=None)


def admit(session: Session) -> Session:
    """Fill the first empty seat."""
    if session.ending:
        raise Refused(Refusal.SESSION_OVER)
    if not session.vacancies:
        raise Refused(Refusal.SEATS_TAKEN)
    return replace(session, vacancies=session.vacancies - 1)


def expire(session: Session) -> Session:
    """End the session for good. An unfinished hand is void."""
    return _close(session, Ending.EXPIRED)


def _post(session: Session, seat: int, bet: Bet, shuffle: Shuffle) -> Session:
    mine = session.seats[seat]
    if session.vacancies:
        raise Refused(Refusal.SEAT_VACANT)
    if mine.bet:
        raise Refused(Refusal.ALREADY_POSTED)
    if objection := session.table.objection(bet, mine.balance):
        raise Refused(objection)
    balance = mine.balance - session.table.posted(bet)
    session = _with_seat(session, seat, replace(mine, balance=balance, bet=bet))
    return replace(session, deck=shuffle()) if all(each.bet for each in session.seats) else session


def _lock(session: Session, seat: int, action: Action) -> Session:
    mine, deck = session.seats[seat], session.deck
    if deck is None or mine.bet is None:
        raise Refused(Refusal.NOT_DEALT)
    if mine.action:
        raise Refused(Refusal.ALREADY_LOCKED)
    if action.move is Move.BUY and not session.table.buying:
        raise Refused(Refusal.NO_BUYING)
    if action.discard and action.discard not in dealt_to(deck, seat, len(session.seats)):
        raise Refused(Refusal.CARD_NOT_HELD)
    balance = mine.balance - action.move.stake(mine.bet)
    session = _with_seat(session, seat, replace(mine, balance=balance, action=action))
    return _settle(session, deck) if all(each.action for each in session.seats) else session


def _settle(session: Session, deck: Cards) -> Session:
    table = session.table
    bets = [each.bet for each in session.seats if each.bet]
    actions = [each.action for each in session.seats if each.action]
    plays = tuple(play_out(table, deck, seat, bet, actions) for seat, bet in enumerate(bets))
    seats = tuple(
        SeatState(each.balance + each.staked(table) + play.ledger.net, totals=each.totals)
        for each, play in zip(session.seats, plays, strict=True)
    )
    broke = any(not table.largest_ante(each.balance, bonus=False) for each in seats)
    return replace(
        session,
        seats=seats,
        hand=session.hand + 1,
        deck=None,
        unreviewed=SettledHand(deck, plays),
        ending=Ending.BROKE if broke else None,
    )


def _end(session: Session, seat: int) -> Session:
    if session.seats[seat].bet:
        raise Refused(Refusal.COMMITTED)
    return _close(session, Ending.CLOSED if session.vacancies else Ending.LEFT)


def _close(session: Session, ending: Ending) -> Session:
    refunded = tuple(
        SeatState(each.balance + each.staked(session.table), totals=each.totals)
        for each in session.seats
    )
    return replace(session, seats=refunded, deck=None, ending=ending)


def _rematch(session: Session, seat: int) -> Session:
    if session.ending is None:
        raise Refused(Refusal.SESSION_RUNNING)
    if not session.ending.allows_rematch:
        raise Refused(Refusal.SESSION_OVER)
    session = _with_seat(session, seat, replace(session.seats[seat], wants_rematch=True))
    if all(each.wants_rematch for each in session.seats):
        return replace(begin(session.table, len(session.seats)), number=session.number + 1)
    return session


def _with_seat(session: Session, seat: int, state: SeatState) -> Session:
    return replace(session, seats=(*session.seats[:seat], state, *session.seats[seat + 1 :]))
