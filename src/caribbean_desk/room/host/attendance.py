"""Who is connected to a room's seats, and for how long each of the others has been gone."""

from typing import Protocol

from caribbean_desk.play.seat import Attendance, ChatLine
from caribbean_desk.room.protocol.errors import Trouble
from engine.session.policy import MOST_SEATS

_BRIEF_CUT_SECONDS = 10
"""Somebody who is back within this has not arrived again."""


class SeatListener(Protocol):
    """A window of this process or a connection, attached to a seat."""

    def refresh(self) -> None: ...

    def nudge_received(self, by: int) -> None: ...

    def line_received(self, line: ChatLine) -> None: ...

    def disconnect(self, reason: Trouble | None = None) -> None: ...


class Register:
    def __init__(self) -> None:
        self.listeners: dict[int, SeatListener] = {}
        self.attendance = [Attendance.LOST] * MOST_SEATS
        self.gone_for = [0.0] * MOST_SEATS
        """Seconds with no link, counted only while the host runs."""
        self._has_come = [False] * MOST_SEATS

    def expect(self, seat: int) -> None:
        """A newcomer is about to attach, and must not be shown as lost meanwhile."""
        self.attendance[seat], self._has_come[seat] = Attendance.PRESENT, False

    def attach(self, seat: int, listener: SeatListener) -> bool:
        """Returns whether this is an arrival, and not just a link that has mended."""
        was_gone = (
            self.attendance[seat] is Attendance.QUIT or self.gone_for[seat] > _BRIEF_CUT_SECONDS
        )
        is_arrival, self._has_come[seat] = was_gone or not self._has_come[seat], True
        earlier = self.listeners.get(seat)
        self.listeners[seat] = listener
        self.attendance[seat], self.gone_for[seat] = Attendance.PRESENT, 0
        if earlier:
            earlier.disconnect()
        return is_arrival

    def detach(self, seat: int, listener: SeatListener) -> bool:
        """Returns whether it was the seat's listener, and not one that had been replaced."""
        if self.listeners.get(seat) is not listener:
            return False
        del self.listeners[seat]
        if self.attendance[seat] is not Attendance.QUIT:
            self.attendance[seat] = Attendance.LOST
        return True

    def in_order(self) -> list[tuple[int, SeatListener]]:
        """The host's own window last, so that the others' messages do not wait for it."""
        return sorted(self.listeners.items(), reverse=True)
