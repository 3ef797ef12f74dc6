"""The rules of play: a command, or an event that the host reports, turns a session into a new one.

Each function raises `Refused`, having changed nothing, if the rules do not allow it.
"""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from engine.chips import STARTING_BALANCE
from engine.errors import Refusal, Refused
from engine.session import commands as ask
from engine.session.absence import awaited as awaited
from engine.session.absence import passed_over, with_away
from engine.session.events import EventKind
from engine.session.permissions import refusal
from engine.session.policy import SOLO, Policy, Seating
from engine.session.progress import advance, close, closed_if_due, renewed, started, started_if_full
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
from engine.session.state import Ending, SeatStatus, Session
from engine.session.view import view_for
from engine.tables.table import Table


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
    if session.seats[seat].away:
        session = with_away(session, seat, False)
    return advance(_obey(session, seat, command), shuffle)


def next_free_seat(session: Session) -> int:
    _require(not session.ending or session.ending.allows_rematch, Refusal.SESSION_OVER)
    _require(session.vacancies, Refusal.SEATS_TAKEN)
    return free_seats(session)[0]


def admit(session: Session, name: str = "") -> Session:
    """Seat a newcomer at `next_free_seat`, once `make_room` has freed one if it must.

    They play from the next deal or the next contest, or from its first deal in a companion's place.
    """
    in_time = not session.vacancies and session.hand == 1 and not session.ending
    session = make_room(session)
    session = with_newcomer(session, next_free_seat(session), name, in_time=in_time)
    return started_if_full(closed_if_due(session))


def make_room(session: Session) -> Session:
    """For a person who wants a seat, a companion leaves as soon as no hand is in play."""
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
    return advance(_without(session, awaited(session), EventKind.TIMED_OUT, away=True), shuffle)


def go_on_without(
    session: Session, seats: Iterable[int], shuffle: Shuffle, away: bool = True
) -> Session:
    """Stop waiting for these seats, this once unless they are `away`. Two-player free play ends."""
    seats = list(seats)
    _require(set(seats) <= set(awaited(session)), Refusal.NOT_ALLOWED)
    _require(session.policy.is_open or not session.ending, Refusal.SESSION_OVER)
    session = replace(
        session, ends_after_hand=session.ends_after_hand or session.policy.is_two_player_free_play
    )
    return advance(_without(session, seats, EventKind.PASSED_OVER, away), shuffle)


def unanswered(session: Session, seat: int, shuffle: Shuffle) -> Session:
    """A stand-in plays this hand for a seat, and nobody is taken to have waited."""
    _require(session.deck and seat in awaited(session), Refusal.NOT_ALLOWED)
    return advance(passed_over(session, seat), shuffle)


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
            return session.with_seat(seat, mine.having_posted(bet, session.table))
        case ask.Lock(action, advised):
            return session.with_seat(seat, mine.having_locked(action, advised))
        case ask.Start():
            return started(renewed(session) if session.ending else session)
        case ask.End():
            return _end(session, seat)
        case ask.Rematch():
            return session.with_seat(
                seat, replace(mine, wants_rematch=True, status=SeatStatus.PLAYING)
            )
        case ask.SitOut(out):
            return with_away(session, seat, out)
        case ask.Leave():
            return _leave(session, seat, Exit.LEFT)
        case ask.Remove(other):
            return _leave(session, other, Exit.REMOVED)
        case ask.FreshChips():
            extra = mine.extra_chips + STARTING_BALANCE - mine.balance
            refilled = replace(mine, balance=STARTING_BALANCE, extra_chips=extra)
            return session.with_seat(seat, replace(refilled, status=SeatStatus.PLAYING))


def _without(session: Session, seats: list[int], why: EventKind, away: bool) -> Session:
    for seat in seats:
        session = passed_over(session, seat).with_event(why, seat)
        session = session.with_seat(seat, replace(session.seats[seat], away=away))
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
        session = passed_over(session, seat)
    return session.with_seat(seat, replace(session.seats[seat], status=SeatStatus.LEAVING))
