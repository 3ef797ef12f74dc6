"""The seat of the player whose window serves the room."""

import asyncio
from typing import TYPE_CHECKING

from caribbean_desk.play.game import Order
from caribbean_desk.play.notice import Notice
from caribbean_desk.play.seat import Link, Presence, Undelivered
from caribbean_desk.room.host.room import HOST, HostedRoom, friend_of
from caribbean_desk.room.protocol.errors import Trouble
from engine.commands import Command
from engine.view import View

if TYPE_CHECKING:
    from caribbean_desk.room.host.invitation import Invitation


class HostSeat:
    link = Link.ONLINE

    def __init__(self, room: HostedRoom, invitation: "Invitation") -> None:
        self.key = room.game.id
        self.invitation = invitation
        self.changed = Notice[[]]()
        self.nudged = Notice[[]]()
        self.left = Notice[[]]()
        self._room = room
        self._seated = True
        room.sit(HOST, self)

    @property
    def view(self) -> View:
        return self._room.game.view(HOST)

    @property
    def presence(self) -> Presence:
        room, friend = self._room, friend_of(HOST)
        return Presence(
            room.name(HOST) or "", room.name(friend), room.is_present(friend), room.is_away(friend)
        )

    @property
    def trouble(self) -> Trouble | None:
        """Why the friend cannot come."""
        return self._room.over or self.invitation.trouble

    async def send(self, command: Command) -> None:
        if not self._seated:
            raise Undelivered("the seat has been left")
        self._room.submit(HOST, Order.on(self.view, command))
        await asyncio.sleep(0)  # Until `changed` has been told.

    async def nudge(self) -> None:
        if self._seated:
            self._room.nudge(by=HOST)

    def set_away(self, away: bool) -> None:
        if self._seated:
            self._room.set_away(HOST, away)

    def leave(self) -> None:
        if self._seated:
            self._seated = False
            self._room.detach(HOST, self)
            self.left.tell()

    disconnect = leave

    def refresh(self) -> None:
        # Next turn, so that the friend's message leaves before this window is redrawn.
        asyncio.get_running_loop().call_soon(self.changed.tell)

    def nudge_received(self) -> None:
        self.nudged.tell()
