"""The seat of the player whose window serves the room. It is its own `Room` and `HostPowers`."""

import asyncio

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Attendance, ChatLine, Link, Presence, Reaction, Undelivered
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.invitation import Invitation
from caribbean_desk.room.host.room import HOST, HostedRoom
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.presence import presence_in
from engine.session.commands import Command, Remove
from engine.session.policy import Policy
from engine.session.view import View
from engine.tables.table import Table


class HostSeat:
    link = Link.ONLINE
    presence: Presence

    def __init__(self, room: HostedRoom, invitation: Invitation) -> None:
        self.key = self.game_id = room.game.id
        self.invitation = invitation
        self.room = self.powers = self
        self.changed = Signal[[]]()
        self.heard = Signal[[ChatLine]]()
        self.left = Signal[[]]()
        self._room = room
        room.sit(HOST, self)

    @property
    def view(self) -> View:
        return self._room.game.view(HOST)

    @property
    def invite(self) -> Invite:
        return self.invitation.invite

    @property
    def trouble(self) -> Trouble | None:
        """Why the others cannot come."""
        return self._room.over or self.invitation.trouble

    @property
    def chat(self) -> tuple[ChatLine, ...]:
        return self._room.chat_for(HOST)

    async def send(self, command: Command) -> None:
        self._seated_room.submit(HOST, Order.on(self.view, command))
        await asyncio.sleep(0)  # Until `changed` has been emitted.

    async def say(self, words: str | Reaction) -> None:
        self._seated_room.say(HOST, words)

    async def nudge(self) -> bool:
        return self._seated_room.nudge(by=HOST)

    async def go_on_without(self, seat: int) -> None:
        self._seated_room.go_on_without(HOST, seat)
        await asyncio.sleep(0)

    def remove(self, seat: int) -> None:
        self._seated_room.submit(HOST, Order.on(self.view, Remove(seat)))

    def set_door_closed(self, closed: bool) -> None:
        self._seated_room.set_door_closed(HOST, closed)

    def let_in(self, name: str) -> None:
        self._seated_room.let_in(HOST, name)

    def change_rules(self, table: Table, policy: Policy | None = None) -> None:
        self._seated_room.change_rules(HOST, table, policy)

    def set_away(self, away: bool) -> None:
        if self._is_seated:
            self._room.set_attendance(HOST, Attendance.AWAY if away else Attendance.PRESENT)

    def leave(self) -> None:
        left, self.left = self.left, Signal[[]]()  # Leaving twice tells nobody.
        self._room.detach(HOST, self)
        left.emit()

    def disconnect(self, reason: Trouble | None = None) -> None:
        self.leave()

    def refresh(self) -> None:
        self.presence = presence_in(self._room.state_for(HOST))
        # Next turn, so that the others' messages leave before this window is redrawn.
        asyncio.get_running_loop().call_soon(self.changed.emit)

    def nudge_received(self, by: int) -> None:
        """The lobby tells of a host's nudges, since they also come when it is not seated."""

    def line_received(self, line: ChatLine) -> None:
        asyncio.get_running_loop().call_soon(self.heard.emit, line)

    @property
    def _is_seated(self) -> bool:
        return self._room.register.listeners.get(HOST) is self

    @property
    def _seated_room(self) -> HostedRoom:
        if not self._is_seated:
            raise Undelivered("the seat has been left")
        return self._room
