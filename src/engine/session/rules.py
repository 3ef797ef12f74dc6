"""The rules of play: a command, or an event that the host reports, turns a session into a new one.

Each function raises `Refused`, having changed nothing, if the rules do not allow it.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.chips import STARTING_BALANCE
from engine.deal.actions import FOLD, RAISE
from engine.errors import Refusal, Refused
from engine.hands.ranking import Category, category_of, strength
from engine.session import commands as ask
from engine.session.events import EventKind
from engine.session.permissions import refusal
from engine.session.policy import SOLO, Policy, Seating
from engine.session.progress import advance, close, renewed, started, started_if_full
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
from engine.session.source import Shuffle
from engine.session.state import Ending, Session, Status
from engine.session.view import awaits, cards_of, phase_of, view_for
from engine.tables.table import Bet, Table


def begin(table: Table, policy: Policy = SOLO, names: Sequence[str] = ("",)) -> Session:
    """A new session, with these people seated and then the policy's companions."""
    table = policy.as_played(table)
    session = Session(table, (VACANT,) * policy.seats, policy, meter=table.starting_meter)
    for seat, name in enumerate(names):
        session = with_newcomer(session, seat, name)
    return started_if_full(with_companions(session))


def step(session: Session, seat: int, command: ask.Command, shuffle: Shuffle) -> Session:
    """Apply one seat's command, and whatever follows from it."""
    if reason := refusal(view_for(session, seat), command):
        raise Refused(reason)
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
    """Stop waiting for these seats. Two-player free play then ends."""
    seats = list(seats)
    _require(set(seats) <= set(awaited(session)), Refusal.NOT_ALLOWED)
    _require(session.policy.is_open or not session.ending, Refusal.SESSION_OVER)
    session = replace(
        session, ends_after_hand=session.ends_after_hand or session.policy.is_two_player_free_play
    )
    return advance(_without(session, seats, EventKind.PASSED_OVER), shuffle)


def unanswered(session: Session, seat: int, shuffle: Shuffle) -> Session:
    """A stand-in plays this hand for a seat, and nobody is taken to have waited."""
    _require(session.deck and seat in awaited(session), Refusal.NOT_ALLOWED)
    return advance(_stand_in(session, seat), shuffle)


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
    mine = session.seats[seat]
    match command:
        case ask.Post(bet):
            return _post(session, seat, bet)
        case ask.Lock():
            return _lock(session, seat, command)
        case ask.Start():
            return started(renewed(session) if session.ending else session)
        case ask.End():
            return _end(session, seat)
        case ask.Rematch():
            return session.with_seat(seat, replace(mine, wants_rematch=True, status=Status.PLAYING))
        case ask.SitOut(out):
            status = Status.SITTING_OUT if out else Status.PLAYING
            return session.with_seat(seat, replace(mine, status=status))
        case ask.Leave():
            return _leave(session, seat, Exit.LEFT)
        case ask.Remove(other):
            return _leave(session, other, Exit.REMOVED)
        case ask.FreshChips():
            extra = mine.extra_chips + STARTING_BALANCE - mine.balance
            refilled = replace(mine, balance=STARTING_BALANCE, extra_chips=extra)
            return session.with_seat(seat, replace(refilled, status=Status.PLAYING))


def _post(session: Session, seat: int, bet: Bet) -> Session:
    mine = session.seats[seat]
    balance = mine.balance - session.table.posted(bet)
    return session.with_seat(seat, replace(mine, balance=balance, bet=bet, status=Status.PLAYING))


def _lock(session: Session, seat: int, lock: ask.Lock, stand_in: bool = False) -> Session:
    mine = replace(session.seats[seat], action=lock.action, advised=lock.advised, stand_in=stand_in)
    return session.with_seat(seat, replace(mine, balance=mine.balance - mine.locked_stake))


def _stand_in(session: Session, seat: int) -> Session:
    has_a_pair = category_of(strength(cards_of(session, seat))) is not Category.HIGH_CARD
    return _lock(session, seat, ask.Lock(RAISE if has_a_pair else FOLD), stand_in=True)


def _without(session: Session, seats: list[int], why: EventKind) -> Session:
    """A stand-in locks for each seat, or posts where bets are fixed. Otherwise it sits out."""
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


def _end(session: Session, seat: int) -> Session:
    if session.policy.seating is Seating.PAIR:
        session = with_departure(session, seat, Exit.LEFT)
    unused = session.is_gathering and session.is_alone
    return close(session, Ending.CLOSED if unused else Ending.LEFT, by=seat)


def _leave(session: Session, seat: int, exit: Exit) -> Session:
    if not (session.policy.is_open or session.ending or session.is_gathering):
        session = replace(session, ends_after_hand=True)
    if not (session.deck and session.seats[seat].bet):
        return vacated(session, seat, exit)
    if not session.seats[seat].action:
        session = _stand_in(session, seat)
    return session.with_seat(seat, replace(session.seats[seat], status=Status.LEAVING))
