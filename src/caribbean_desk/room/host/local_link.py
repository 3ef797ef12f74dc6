"""The link of the player whose window serves the room. It lasts for as long as the room runs."""

import asyncio

from caribbean_desk.play.seat import Attendance, Link
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.invitation import Invitation
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.host.roster import HOST
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.messages import News, Request


class LocalLink:
    """Implements `RoomLink` for the seat, and `SeatListener` for the room."""

    status = Link.ONLINE

    def __init__(self, room: HostedRoom, invitation: Invitation) -> None:
        self.key = room.game.id
        self.received = Signal[[News]]()
        self.closed = Signal[[]]()
        self._room = room
        self._invitation = invitation
        self._is_open = True
        self.refresh()
        room.sit(HOST, self, Attendance.ELSEWHERE)

    @property
    def trouble(self) -> Trouble | None:
        return self._room.over or self._invitation.trouble

    @property
    def invite(self) -> Invite:
        return self._invitation.invite

    async def ask(self, request: Request) -> None:
        if not self._is_open:
            raise NotPlayed(self._room.over or Trouble.NOT_SERVED)
        self._room.carry_out(HOST, request)
        await asyncio.sleep(0)

    def set_elsewhere(self, elsewhere: bool) -> None:
        self._room.set_attendance(HOST, Attendance.ELSEWHERE if elsewhere else Attendance.PRESENT)

    def leave(self) -> None:
        self.set_elsewhere(True)

    def refresh(self) -> None:
        self.state = self._room.state_for(HOST)
        self.tell(self.state)
        if self._room.over:
            self.disconnect()

    def tell(self, news: News) -> None:
        # On the loop's next turn, so that the guests' messages leave before this window redraws.
        asyncio.get_running_loop().call_soon(self.received.emit, news)

    def disconnect(self, reason: Trouble | None = None) -> None:
        if self._is_open:
            self._is_open = False
            self.closed.emit()
