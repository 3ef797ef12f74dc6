"""Who is in a room, as the window and the history want it."""

import time

from caribbean_desk.play.seat import Presence
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.storage.records.history import Names
from engine.session.policy import MOST_SEATS
from engine.session.view import View


def presence_in(state: State) -> Presence:
    """Call it as the state arrives, since the clock's deadline is counted from now."""
    return Presence(
        seat=state.view.seat,
        players=state.players,
        names=state.names,
        deadline=None if state.clock_left is None else time.monotonic() + state.clock_left,
        overdue_at=None if state.wait_left is None else time.monotonic() + state.wait_left,
        door_closed=state.door_closed,
        is_club=bool(state.club),
    )


def taken_seats(view: View) -> list[int]:
    return sorted([view.seat, *(other.seat for other in view.others if other.taken)])


def others_names(view: View, by_seat: tuple[str | None, ...]) -> tuple[str, ...]:
    """The people's. In a room of two, a friend who has left is still who the session was with."""
    remembered = view.ending and not view.policy.is_open
    shown = (each.seat for each in view.others if (each.taken or remembered) and not each.companion)
    return tuple(name for seat in shown if (name := by_seat[seat]) is not None)


def names_for(view: View, by_seat: tuple[str | None, ...]) -> Names:
    by_seat = (*by_seat, *[None] * MOST_SEATS)[: len(view.others) + 1]  # The room may have shrunk.
    others = others_names(view, by_seat)
    return Names(by_seat[view.seat] or "", ", ".join(others) if others else None, by_seat)
