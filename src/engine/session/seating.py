"""Who has each seat: arrivals, departures, companions, and the seats of the next session."""

from msgspec.structs import replace

from engine.session.events import EventKind
from engine.session.policy import Policy
from engine.session.result import Exit
from engine.session.state import SeatState, Session, Status

VACANT = SeatState(status=Status.VACANT)


def free_seats(session: Session) -> list[int]:
    return [at for at, seat in enumerate(session.seats) if not seat.taken][: session.vacancies]


def longest_seated(session: Session) -> list[int]:
    """The people's seats, the earliest arrival first."""
    people = (at for at, seat in enumerate(session.seats) if seat.is_person)
    return sorted(people, key=lambda at: session.seats[at].arrival)


def with_newcomer(session: Session, seat: int, name: str, companion: str | None = None) -> Session:
    newcomer = SeatState(
        status=Status.SITTING_OUT if session.is_contest_running else Status.PLAYING,
        occupant=session.seats[seat].occupant,
        name=name,
        companion=companion,
        arrival=1 + max(each.arrival for each in session.seats),
        latecomer=session.started,
    )
    return _with_a_host(session.with_seat(seat, newcomer))


def with_departure(session: Session, seat: int, exit: Exit) -> Session:
    """Note where a player stood on leaving a contest. Elsewhere it changes nothing."""
    state = session.seats[seat]
    if not session.is_contest_running or state.latecomer:
        return session
    return replace(session, departed=(*session.departed, state.standing(seat, session.table, exit)))


def vacated(session: Session, seat: int, exit: Exit = Exit.LEFT) -> Session:
    """Free a seat. Its figures stay until it is taken again, for the summary of a pair."""
    state = session.seats[seat].cleared(session.table)
    gone = replace(state, status=Status.VACANT, occupant=state.occupant + 1, wants_rematch=False)
    session = with_departure(session, seat, exit).with_seat(seat, replace(gone, companion=None))
    return _with_a_host(session).with_event(EventKind.LEFT, seat)


def without_spare_companions(session: Session) -> Session:
    """Those that the policy no longer lists leave, unless a hand or a contest needs them."""
    if not (session.deck or session.is_contest_running):
        for seat in spare_companions(session):
            session = vacated(session, seat)
    return session


def spare_companions(session: Session) -> list[int]:
    wanted = (session.next_policy or session.policy).companions
    seats = enumerate(session.seats)
    return [at for at, seat in seats if seat.companion and seat.companion not in wanted]


def with_companions(session: Session) -> Session:
    """Seat those that the policy lists, from the far end, while seats are free."""
    seated = {seat.companion for seat in session.seats}
    missing = (name for name in session.policy.companions if name not in seated)
    for seat, name in zip(reversed(free_seats(session)), missing, strict=False):
        session = with_newcomer(session, seat, name, companion=name)
    return session


def resized(seats: tuple[SeatState, ...], policy: Policy) -> tuple[SeatState, ...]:
    """As many as the policy has, and any beyond them that are taken."""
    needed = max([policy.seats, *(at + 1 for at, seat in enumerate(seats) if seat.taken)])
    return (seats + (VACANT,) * needed)[:needed]


def _with_a_host(session: Session) -> Session:
    if session.seats[session.host].is_person:
        return session
    return replace(session, host=next(iter(longest_seated(session)), 0))
