"""The rules of play: a command, or an event that the host reports, turns a session into a new one.

Each function raises `Refused`, having changed nothing, if the rules do not allow it.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.chips import STARTING_BALANCE
from engine.deal.actions import FOLD, RAISE, Move
from engine.deal.dealing import dealt_to
from engine.errors import Refusal, Refused
from engine.hands.cards import Cards
from engine.hands.ranking import Category, category_of, strength
from engine.session import commands as ask
from engine.session.events import EventKind
from engine.session.policy import SOLO, Policy, Seating
from engine.session.progress import Shuffle, advance, close, renewed, started, started_if_full
from engine.session.result import Exit
from engine.session.seating import (
    VACANT,
    free_seats,
    resized,
    spare_companions,
    vacated,
    with_companions,
    with_departure,
    with_newcomer,
    without_spare_companions,
)
from engine.session.state import Ending, Session, Status
from engine.session.view import awaits, phase_of
from engine.tables.table import Bet, Table

_SEATED = (Status.PLAYING, Status.SITTING_OUT)
_BETWEEN_SESSIONS = ask.Rematch | ask.Start | ask.SitOut | ask.Leave | ask.Remove


def begin(table: Table, policy: Policy = SOLO, names: Sequence[str] = ("",)) -> Session:
    """A new session, with these people seated and then the policy's companions."""
    table = policy.as_played(table)
    session = Session(table, (VACANT,) * policy.seats, policy, meter=table.starting_meter)
    for seat, name in enumerate(names):
        session = with_newcomer(session, seat, name)
    return started_if_full(with_companions(session))


def step(session: Session, seat: int, command: ask.Command, shuffle: Shuffle) -> Session:
    """Apply one seat's command, and whatever follows from it."""
    if session.ending:
        allowed = session.ending.allows_rematch and isinstance(command, _BETWEEN_SESSIONS)
        _require(allowed, Refusal.SESSION_OVER)
    _require(session.seats[seat].status in _SEATED, Refusal.SEAT_VACANT)
    return advance(_obey(session, seat, command), shuffle)


def next_free_seat(session: Session) -> int:
    _require(not session.ending or session.ending.allows_rematch, Refusal.SESSION_OVER)
    _require(session.vacancies, Refusal.SEATS_TAKEN)
    return free_seats(session)[0]


def admit(session: Session, name: str = "") -> Session:
    """Seat a newcomer at `next_free_seat`. They play from the next deal, or the next contest."""
    return started_if_full(with_newcomer(session, next_free_seat(session), name))


def make_room(session: Session) -> Session:
    """For a person who wants a seat, the last companion leaves as soon as it can."""
    policy = session.next_policy or session.policy
    seated = [name for name in policy.companions if name in {s.companion for s in session.seats}]
    if session.vacancies or spare_companions(session) or not seated:
        return session
    policy = replace(policy, companions=tuple(seated[:-1]))
    changed = {"next_policy" if session.next_policy else "policy": policy}
    return without_spare_companions(replace(session, **changed))


def time_out(session: Session, shuffle: Shuffle) -> Session:
    """The clock has run out for every seat that is awaited."""
    _require(session.policy.clock and session.posted, Refusal.NOT_ALLOWED)
    return advance(_without(session, awaited(session), EventKind.TIMED_OUT), shuffle)


def go_on_without(session: Session, seats: Iterable[int], shuffle: Shuffle) -> Session:
    """Stop waiting for these seats. At leisure that is only a way out: the session ends too."""
    seats = list(seats)
    _require(set(seats) <= set(awaited(session)), Refusal.NOT_ALLOWED)
    _require(session.policy.is_open or not session.ending, Refusal.SESSION_OVER)
    session = replace(
        session, ends_after_hand=session.ends_after_hand or session.policy.is_at_leisure
    )
    return advance(_without(session, seats, EventKind.PASSED_OVER), shuffle)


def awaited(session: Session) -> list[int]:
    """The seats that have yet to post, to lock, or to agree to a rematch."""
    phase = phase_of(session)
    return [at for at, seat in enumerate(session.seats) if awaits(seat, phase, session.ending)]


def change_rules(session: Session, table: Table, policy: Policy) -> Session:
    """Choose the next session's rules, or this one's if it has not begun. Nobody loses a seat."""
    _require(session.ending or not session.has_begun, Refusal.SESSION_RUNNING)
    people = sum(seat.is_person for seat in session.seats)
    _require(people + len(policy.companions) <= policy.seats, Refusal.SEATS_TAKEN)
    table = policy.as_played(table)
    seats = tuple(replace(seat, wants_rematch=False) for seat in session.seats)
    session = replace(
        session,
        seats=max(seats, resized(seats, policy), key=len),
        next_table=None if table == session.table else table,
        next_policy=None if policy == session.policy else policy,
    )
    if session.ending or not (session.next_table or session.next_policy):
        return without_spare_companions(session)
    return started_if_full(renewed(without_spare_companions(replace(session, started=False))))


def expire(session: Session) -> Session:
    """End the session for good. An unfinished hand is void."""
    return close(session, Ending.EXPIRED)


def _require(condition: object, otherwise: Refusal) -> None:
    if not condition:
        raise Refused(otherwise)


def _obey(session: Session, seat: int, command: ask.Command) -> Session:
    match command:
        case ask.Post(bet):
            return _post(session, seat, bet)
        case ask.Lock():
            return _lock(session, seat, command)
        case ask.Start():
            return _start(session, seat)
        case ask.End():
            return _end(session, seat)
        case ask.Rematch():
            _require(session.ending, Refusal.SESSION_RUNNING)
            asking = replace(session.seats[seat], wants_rematch=True, status=Status.PLAYING)
            return session.with_seat(seat, asking)
        case ask.SitOut(out):
            return _sit_out(session, seat, out)
        case ask.Leave():
            return _leave(session, seat, Exit.LEFT)
        case ask.Remove(other):
            return _remove(session, seat, other)
        case ask.FreshChips():
            return _fresh_chips(session, seat)


def _post(session: Session, seat: int, bet: Bet) -> Session:
    mine = session.seats[seat]
    if session.is_gathering:
        raise Refused(Refusal.SEAT_VACANT if session.is_alone else Refusal.NOT_STARTED)
    _require(not mine.latecomer, Refusal.WATCHING)
    _require(not mine.bet, Refusal.ALREADY_POSTED)
    _require(not session.deck, Refusal.HAND_IN_PLAY)
    if fixed := session.policy.fixed_bet(session.hand):
        _require(bet == fixed, Refusal.NOT_ALLOWED)
    elif objection := session.table.objection(bet, mine.balance):
        raise Refused(objection)
    balance = mine.balance - session.table.posted(bet)
    return session.with_seat(seat, replace(mine, balance=balance, bet=bet, status=Status.PLAYING))


def _hand_of(session: Session, seat: int) -> tuple[Bet, Cards]:
    bet, deck, dealt = session.seats[seat].bet, session.deck, session.posted
    if deck is None or bet is None:
        raise Refused(Refusal.NOT_DEALT)
    return bet, dealt_to(deck, dealt.index(seat), len(dealt))


def _lock(session: Session, seat: int, lock: ask.Lock) -> Session:
    mine, (bet, cards), action = session.seats[seat], _hand_of(session, seat), lock.action
    _require(not mine.action, Refusal.ALREADY_LOCKED)
    _require(action.move is not Move.BUY or session.table.buying, Refusal.NO_BUYING)
    _require(not action.discard or action.discard in cards, Refusal.CARD_NOT_HELD)
    balance = mine.balance - action.move.stake(bet)
    locked = replace(mine, balance=balance, action=action, advised=lock.advised)
    return session.with_seat(seat, locked)


def _stand_in(session: Session, seat: int) -> Session:
    _, cards = _hand_of(session, seat)
    has_a_pair = category_of(strength(cards)) is not Category.HIGH_CARD
    session = _lock(session, seat, ask.Lock(RAISE if has_a_pair else FOLD))
    return session.with_seat(seat, replace(session.seats[seat], stand_in=True))


def _without(session: Session, seats: list[int], why: EventKind) -> Session:
    """A stand-in locks for each seat, or antes for it in a tournament. Otherwise it sits out."""
    for seat in seats:
        if session.deck:
            session = _stand_in(session, seat)
        elif not session.ending and (fixed := session.policy.fixed_bet(session.hand)):
            session = _post(session, seat, fixed)
        else:
            out = replace(session.seats[seat], status=Status.SITTING_OUT)
            session = session.with_seat(seat, out)
        session = session.with_event(why, seat)
    return session


def _start(session: Session, seat: int) -> Session:
    _require(seat == session.host, Refusal.NOT_HOST)
    _require(session.ending or session.is_gathering, Refusal.SESSION_RUNNING)
    session = renewed(session) if session.ending else session
    _require(not session.is_alone, Refusal.SEAT_VACANT)
    return started(session)


def _end(session: Session, seat: int) -> Session:
    _require(not session.seats[seat].bet, Refusal.COMMITTED)
    _require(seat == session.host or not session.policy.is_open, Refusal.NOT_HOST)
    _require(not session.deck, Refusal.HAND_IN_PLAY)
    if session.policy.seating is Seating.PAIR:
        session = with_departure(session, seat, Exit.LEFT)
    unused = session.is_gathering and session.is_alone
    return close(session, Ending.CLOSED if unused else Ending.LEFT, by=seat)


def _sit_out(session: Session, seat: int, out: bool) -> Session:
    mine, policy = session.seats[seat], session.policy
    may_sit_out = policy.is_open and (session.ending or not policy.is_tournament)
    _require(may_sit_out or not out, Refusal.NOT_ALLOWED)
    _require(not mine.bet, Refusal.COMMITTED)
    if not (out or session.ending):
        _require(not mine.latecomer, Refusal.WATCHING)
        _require(session.table.can_cover(mine.balance), Refusal.RESERVE_SHORT)
    status = Status.SITTING_OUT if out else Status.PLAYING
    return session.with_seat(seat, replace(mine, status=status))


def _leave(session: Session, seat: int, exit: Exit) -> Session:
    _require(session.policy.seating is not Seating.SOLO, Refusal.NOT_ALLOWED)
    if not (session.policy.is_open or session.ending or session.is_gathering):
        session = replace(session, ends_after_hand=True)
    if not (session.deck and session.seats[seat].bet):
        return vacated(session, seat, exit)
    if not session.seats[seat].action:
        session = _stand_in(session, seat)
    return session.with_seat(seat, replace(session.seats[seat], status=Status.LEAVING))


def _remove(session: Session, seat: int, other: int) -> Session:
    _require(seat == session.host, Refusal.NOT_HOST)
    seated = other in range(len(session.seats)) and session.seats[other].is_person
    _require(seated and other != seat, Refusal.NOT_ALLOWED)
    _require(not session.seats[other].bet, Refusal.COMMITTED)
    return _leave(session, other, Exit.REMOVED)


def _fresh_chips(session: Session, seat: int) -> Session:
    mine, policy = session.seats[seat], session.policy
    _require(not mine.bet, Refusal.COMMITTED)
    offered = policy.is_open and not (policy.is_tournament or mine.latecomer)
    _require(offered and mine.is_nearly_broke(session.table), Refusal.NOT_ALLOWED)
    extra = mine.extra_chips + STARTING_BALANCE - mine.balance
    refilled = replace(mine, balance=STARTING_BALANCE, extra_chips=extra, status=Status.PLAYING)
    return session.with_seat(seat, refilled)
