"""Who has each seat: arrivals, departures, companions, and the seats of the next session."""

from msgspec.structs import replace

from engine.session.events import Event, EventKind
from engine.session.policy import Policy
from engine.session.result import Exit, placed
from engine.session.state import SeatState, SeatStatus, Session

VACANT = SeatState(status=SeatStatus.VACANT)
_WINS_REMEMBERED = 200


def free_seats(session: Session) -> list[int]:
    return [at for at, seat in enumerate(session.seats) if not seat.taken][: session.vacancies]


def longest_seated(session: Session) -> list[int]:
    """The people's seats, the earliest arrival first."""
    people = (at for at, seat in enumerate(session.seats) if seat.is_person)
    return sorted(people, key=lambda at: session.seats[at].arrival)


def with_newcomer(
    session: Session, seat: int, name: str, companion: str | None = None, in_time: bool = False
) -> Session:
    """Somebody who is `in_time` plays in a contest although it has been started."""
    latecomer = session.started and not in_time
    newcomer = SeatState(
        status=SeatStatus.SITTING_OUT if latecomer and not session.ending else SeatStatus.PLAYING,
        occupant=session.seats[seat].occupant,
        name=name,
        companion=companion,
        arrival=1 + max(each.arrival for each in session.seats),
        latecomer=latecomer,
        wins=0 if companion else session.departed_wins.count(name),
    )
    return _with_a_host(session.with_seat(seat, newcomer))


def with_departure(session: Session, seat: int, exit: Exit) -> Session:
    """Note where a player stood on leaving a contest. Elsewhere it changes nothing."""
    state = session.seats[seat]
    never_played = state.latecomer or (state.companion and session.hand == 1)
    if never_played or not session.is_contest_running:
        return session
    return replace(session, departed=(*session.departed, state.standing(seat, session.table, exit)))


def vacated(session: Session, seat: int, exit: Exit = Exit.LEFT) -> Session:
    """Free a seat. Its figures stay until it is taken again, for the summary of a pair."""
    state = session.seats[seat].cleared(session.table)
    gone = replace(
        state, status=SeatStatus.VACANT, occupant=state.occupant + 1, wants_rematch=False
    )
    session = with_departure(session, seat, exit).with_seat(seat, replace(gone, companion=None))
    if session.policy.is_open:
        session = replace(session, departed_net=session.departed_net + state.net(session.table))
    if state.wins and not state.companion:
        others = (name for name in session.departed_wins if name != state.name)
        wins = (*others, *[state.name] * state.wins)
        session = replace(session, departed_wins=wins[-_WINS_REMEMBERED:])
    left = Event(EventKind.LEFT, seat, removed=exit is Exit.REMOVED)
    return replace(_with_a_host(session), events=(*session.events, left))


def without_spare_companions(session: Session) -> Session:
    """Between hands, as many leave as the policy no longer lists. In a contest, the last placed."""
    spare = [] if session.deck else spare_companions(session)
    if spare and session.started and session.hand > 1 and not session.next_policy:
        seats = enumerate(session.seats)
        ranked = placed(each.standing(at, session.table) for at, each in seats if each.companion)
        spare = [each.seat for each in ranked[-len(spare) :]]
        staying = tuple(each.name for each in ranked if each.seat not in spare)
        session = replace(session, policy=replace(session.policy, companions=staying))
    for seat in spare:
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
