"""Who is connected to a room's seats, and for how long each of the others has been gone."""

from typing import Protocol

from caribbean_desk.play.seat import Attendance
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.messages import News
from engine.session.policy import MOST_SEATS


class SeatListener(Protocol):
    """This process's window or a guest's connection, attached to a seat."""

    def refresh(self) -> None:
        """The room's state has changed."""

    def tell(self, news: News) -> None: ...

    def disconnect(self, reason: Trouble | None = None) -> None: ...


class Register:
    def __init__(self) -> None:
        self.listeners: dict[int, SeatListener] = {}
        self.attendance = [Attendance.LOST] * MOST_SEATS
        self.gone_for = [0.0] * MOST_SEATS
        """Seconds with no link, counted only while the host runs."""

    def mark(self, seat: int, attendance: Attendance) -> None:
        self.attendance[seat], self.gone_for[seat] = attendance, 0

    def attach(self, seat: int, listener: SeatListener, attendance: Attendance) -> None:
        earlier, self.listeners[seat] = self.listeners.get(seat), listener
        self.mark(seat, attendance)
        if earlier:
            earlier.disconnect()

    def detach(self, seat: int, listener: SeatListener) -> bool:
        """Returns whether it was the seat's listener, and not one that had been replaced."""
        if self.listeners.get(seat) is not listener:
            return False
        del self.listeners[seat]
        if self.attendance[seat] is not Attendance.QUIT:
            self.attendance[seat] = Attendance.LOST
        return True
