"""The rules of play: a command, or an event that the host reports, turns a session into a new one.

Each function raises `Refused`, having changed nothing, if the rules do not allow it.
"""

from msgspec.structs import replace

from engine.actions import Move
from engine.advice.position import Position
from engine.advice.review import both_advisers
from engine.chips import STARTING_BALANCE
from engine.commands import Command, End, FreshChips, Leave, Lock, Post, Rematch, Remove, SitOut
from engine.dealing import dealt_to, upcard
from engine.errors import Refusal, Refused
from engine.progress import Shuffle, advance, close, vacate
from engine.progress import reviewed as reviewed
from engine.state import Ending, SeatState, Session, Setup, Status
from engine.tables import Bet, Table


def begin(table: Table, seats: int = 1, vacancies: int = 0, setup: Setup | None = None) -> Session:
    states = (SeatState(),) * (seats - vacancies) + (SeatState(status=Status.VACANT),) * vacancies
    return Session(table, states, setup or Setup(), meter=table.starting_meter)


def step(session: Session, seat: int, command: Command, shuffle: Shuffle) -> Session:
    """Apply one seat's command, and whatever follows from it."""
    allowed_after = isinstance(command, Rematch | SitOut | Leave | Remove)
    if session.ending and not (allowed_after and session.ending.allows_rematch):
        raise Refused(Refusal.SESSION_OVER)
    _require(session.seats[seat].status in _SEATED, Refusal.SEAT_VACANT)
    return advance(_obey(session, seat, command), shuffle)


def next_free_seat(session: Session) -> int:
    _require(not session.ending or session.ending.allows_rematch, Refusal.SESSION_OVER)
    _require(session.vacancies, Refusal.SEATS_TAKEN)
    return next(at for at, seat in enumerate(session.seats) if not seat.taken)


def admit(session: Session) -> Session:
    """Seat a newcomer at `next_free_seat`. They play from the next deal on."""
    seat = next_free_seat(session)
    host = session.host if session.seats[session.host].taken else seat
    newcomer = SeatState(person=session.seats[seat].person)
    return replace(session.with_seat(seat, newcomer), host=host)


def play_for_absent(session: Session, seat: int, shuffle: Shuffle) -> Session:
    """BASIC locks for a seat. In a room of two, the session then ends with this hand."""
    session = _locked_by_basic(session, seat)
    return advance(replace(session, last_hand=not session.is_large), shuffle)


def end_for_absent(session: Session) -> Session:
    """In a room of two, stop waiting for a friend to post. A posted bet goes back."""
    _require(not session.ending, Refusal.SESSION_OVER)
    _require(not session.is_large, Refusal.NOT_ALLOWED)
    _require(not session.deck, Refusal.HAND_IN_PLAY)
    return close(session, Ending.LEFT)


def time_out(session: Session, shuffle: Shuffle) -> Session:
    """The clock has run out: whoever has not posted sits out, or BASIC locks for them."""
    _require(session.setup.clock and session.posted, Refusal.NOT_ALLOWED)
    for number, seat in enumerate(session.seats):
        if session.deck and seat.bet and not seat.action:
            session = _locked_by_basic(session, number)
        elif not session.deck and seat.status is Status.PLAYING and not seat.bet:
            session = session.with_seat(number, replace(seat, status=Status.SITTING_OUT))
    return advance(session, shuffle)


def change_table(session: Session, table: Table) -> Session:
    """Between sessions, choose the table of the next. Everyone is asked about the rematch again."""
    _require(session.ending, Refusal.SESSION_RUNNING)
    seats = tuple(replace(seat, wants_rematch=False) for seat in session.seats)
    return replace(session, seats=seats, next_table=None if table == session.table else table)


def expire(session: Session) -> Session:
    """End the session for good. An unfinished hand is void."""
    return close(session, Ending.EXPIRED)


_SEATED = (Status.PLAYING, Status.SITTING_OUT)


def _require(condition: object, otherwise: Refusal) -> None:
    if not condition:
        raise Refused(otherwise)


def _obey(session: Session, seat: int, command: Command) -> Session:
    match command:
        case Post(bet):
            return _post(session, seat, bet)
        case Lock():
            return _lock(session, seat, command)
        case End():
            return _end(session, seat)
        case Rematch():
            _require(session.ending, Refusal.SESSION_RUNNING)
            asking = replace(session.seats[seat], wants_rematch=True, status=Status.PLAYING)
            return session.with_seat(seat, asking)
        case SitOut(out):
            return _sit_out(session, seat, out)
        case Leave():
            return _leave(session, seat)
        case Remove(other):
            return _remove(session, seat, other)
        case FreshChips():
            return _fresh_chips(session, seat)


def _post(session: Session, seat: int, bet: Bet) -> Session:
    mine = session.seats[seat]
    _require(not session.awaits_a_second_seat, Refusal.SEAT_VACANT)
    _require(not mine.bet, Refusal.ALREADY_POSTED)
    _require(not session.deck, Refusal.HAND_IN_PLAY)
    if objection := session.table.objection(bet, mine.balance):
        raise Refused(objection)
    balance = mine.balance - session.table.posted(bet)
    return session.with_seat(seat, replace(mine, balance=balance, bet=bet, status=Status.PLAYING))


def _position(session: Session, seat: int) -> Position:
    bet, deck, dealt = session.seats[seat].bet, session.deck, session.posted
    if deck is None or bet is None:
        raise Refused(Refusal.NOT_DEALT)
    cards = dealt_to(deck, dealt.index(seat), len(dealt))
    return Position(session.table, bet, cards, upcard(deck, len(dealt)))


def _lock(session: Session, seat: int, lock: Lock) -> Session:
    mine, position, action = session.seats[seat], _position(session, seat), lock.action
    _require(not mine.action, Refusal.ALREADY_LOCKED)
    _require(action.move is not Move.BUY or session.table.buying, Refusal.NO_BUYING)
    _require(not action.discard or action.discard in position.cards, Refusal.CARD_NOT_HELD)
    balance = mine.balance - action.move.stake(position.bet)
    locked = replace(mine, balance=balance, action=action, advised=lock.advised)
    return session.with_seat(seat, locked)


def _locked_by_basic(session: Session, seat: int) -> Session:
    _, estimate = both_advisers(_position(session, seat))
    session = _lock(session, seat, Lock(estimate.best))
    return session.with_seat(seat, replace(session.seats[seat], by_basic=True))


def _end(session: Session, seat: int) -> Session:
    _require(not session.seats[seat].bet, Refusal.COMMITTED)
    _require(seat == session.host or not session.is_large, Refusal.NOT_HOST)
    _require(not session.deck, Refusal.HAND_IN_PLAY)
    return close(session, Ending.CLOSED if session.awaits_a_second_seat else Ending.LEFT)


def _sit_out(session: Session, seat: int, out: bool) -> Session:
    mine = session.seats[seat]
    _require(session.is_large or not out, Refusal.NOT_ALLOWED)
    _require(not mine.bet, Refusal.COMMITTED)
    can_play = session.ending or session.table.can_cover(mine.balance)
    _require(out or can_play, Refusal.RESERVE_SHORT)
    status = Status.SITTING_OUT if out else Status.PLAYING
    return session.with_seat(seat, replace(mine, status=status))


def _leave(session: Session, seat: int) -> Session:
    _require(len(session.seats) > 1, Refusal.NOT_ALLOWED)
    ends_it = not (session.is_large or session.ending or session.awaits_a_second_seat)
    if not session.deck:
        return vacate(close(session, Ending.LEFT) if ends_it else session, seat)
    session = replace(session, last_hand=ends_it)
    if not session.seats[seat].bet:
        return vacate(session, seat)
    if not session.seats[seat].action:
        session = _locked_by_basic(session, seat)
    return session.with_seat(seat, replace(session.seats[seat], status=Status.LEAVING))


def _remove(session: Session, seat: int, other: int) -> Session:
    _require(seat == session.host, Refusal.NOT_HOST)
    seated = other in range(len(session.seats)) and session.seats[other].taken
    _require(seated and other != seat, Refusal.NOT_ALLOWED)
    _require(not session.seats[other].bet, Refusal.COMMITTED)
    return _leave(session, other)


def _fresh_chips(session: Session, seat: int) -> Session:
    mine = session.seats[seat]
    _require(not mine.bet, Refusal.COMMITTED)
    _require(session.is_large and mine.has_crumbs(session.table), Refusal.NOT_ALLOWED)
    extra = mine.extra_chips + STARTING_BALANCE - mine.balance
    refilled = replace(mine, balance=STARTING_BALANCE, extra_chips=extra, status=Status.PLAYING)
    return session.with_seat(seat, refilled)
