"""A seat in a room. Its link leads to a room in this process, or over the network to another."""

import asyncio
from contextlib import suppress
from typing import Protocol

from msgspec.structs import replace

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import LONGEST_CHAT, ChatLine, Link, Presence, Reaction
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.invitation import Invitation
from caribbean_desk.room.host.noticeboard import half_points_won
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import RECENT_LINES
from caribbean_desk.room.protocol.messages import (
    ChangeRules,
    Chat,
    ClubChange,
    Knock,
    News,
    Request,
    State,
    new_id,
)
from caribbean_desk.room.protocol.presence import presence_in
from caribbean_desk.room.protocol.v2 import ChangeClub, Door, GoOnWithout, LetIn, Nudge, Say
from caribbean_desk.storage.records.clubs import Noticeboard
from engine.names import tidy_name
from engine.session.commands import Command
from engine.session.policy import Policy
from engine.session.view import View
from engine.tables.table import Table


class RoomLink(Protocol):
    key: str
    """Names the seat to the lobby. It is no secret, and lasts across restarts."""
    status: Link
    state: State
    """The latest. A change of `status` or `trouble` brings a new one."""
    received: Signal[[News]]
    closed: Signal[[]]

    @property
    def trouble(self) -> Trouble | None: ...

    @property
    def invite(self) -> Invite: ...

    async def ask(self, request: Request) -> None:
        """Returns once `received` has brought what it changed. Raises as `Seat.send` does."""

    def set_elsewhere(self, elsewhere: bool) -> None: ...

    def leave(self) -> None: ...


class RoomSeat:
    """Implements `Seat` and `Room`, where its members are described."""

    def __init__(
        self, link: RoomLink, patience: float, invitation: Invitation | None = None
    ) -> None:
        self.key, self.game_id, self.room = link.key, link.state.game, self
        self.invitation = invitation
        """None unless this window serves the room."""
        self.chat: tuple[ChatLine, ...] = ()
        self.is_elsewhere = invitation is not None
        """Whether the player is at another screen. A host's seat is there before it is shown."""
        self.has_connected = False
        """Until it has, the view is a saved one, and may be long out of date."""
        self.changed = Signal[[]]()
        self.heard = Signal[[ChatLine]]()
        self.nudged = Signal[[str]]()
        """Emitted with the name of who is waiting."""
        self._link = link
        self._patience = patience
        self._late: set[str] = set()
        self._receive(link.state)
        link.received.listen(self._receive)

    @property
    def link(self) -> Link:
        return self._link.status

    @property
    def trouble(self) -> Trouble | None:
        return self._link.trouble

    @property
    def invite(self) -> Invite:
        return self._link.invite

    @property
    def presence(self) -> Presence:
        return replace(self._presence, unanswered=True) if self._late else self._presence

    @property
    def is_host(self) -> bool:
        return self.view.seat == self.view.host

    @property
    def club_half_points(self) -> int | None:
        """Those won in the contest that has just ended, if it counts for a club."""
        return half_points_won(self.club, self.view) if self.club else None

    async def send(self, command: Command) -> None:
        order = Order.on(self.view, command)
        late = asyncio.get_running_loop().call_later(self._patience, self._mark_late, order.id)
        try:
            await self._link.ask(order)
        finally:
            late.cancel()
            if order.id in self._late:
                self._late.remove(order.id)
                self.changed.emit()

    async def say(self, words: str | Reaction) -> None:
        if len(words) > LONGEST_CHAT:
            raise NotPlayed(Trouble.CHAT_TOO_LONG)
        if isinstance(words, Reaction):
            await self._link.ask(Say(new_id(), reaction=words))
        else:
            await self._link.ask(Say(new_id(), tidy_name(words)[:LONGEST_CHAT]))

    async def nudge(self) -> bool:
        with suppress(NotPlayed):
            await self._link.ask(Nudge(new_id()))
            return True
        return False

    async def go_on_without(self, seat: int) -> None:
        await self._link.ask(GoOnWithout(new_id(), seat))

    async def set_door_closed(self, closed: bool) -> None:
        await self._link.ask(Door(new_id(), closed))

    async def let_in(self, name: str) -> None:
        """Let somebody who was removed take a seat again, or a newcomer join the club."""
        await self._link.ask(LetIn(new_id(), name))

    async def change_rules(self, table: Table, policy: Policy | None = None) -> None:
        """Choose the next session's, or this one's if it has not begun."""
        await self._link.ask(ChangeRules(new_id(), table, policy))

    async def change_club(self, change: ClubChange, name: str = "") -> None:
        """`name` is the club's, or a member's."""
        await self._link.ask(ChangeClub(new_id(), change, name))

    def set_elsewhere(self, elsewhere: bool) -> None:
        self.is_elsewhere = elsewhere
        self._link.set_elsewhere(elsewhere)

    def leave(self) -> None:
        self.is_elsewhere = True
        self._link.leave()

    def _mark_late(self, order_id: str) -> None:
        self._late.add(order_id)
        self.changed.emit()

    def _receive(self, news: News) -> None:
        match news:
            case State():
                self.has_connected |= self.link is Link.ONLINE
                self.view: View = news.view
                self.club: Noticeboard | None = news.club
                self.knocks: tuple[Knock, ...] = news.knocks
                self._presence = presence_in(news)
                self.changed.emit()
            case Chat(lines):
                self.chat = lines[-RECENT_LINES:]
                self.changed.emit()
            case ChatLine():
                if news.text:
                    self.chat = (*self.chat, news)[-RECENT_LINES:]
                self.heard.emit(news)
            case Nudge(seat=by):
                senders = (each for each in self._presence.others if by in (None, each.seat))
                self.nudged.emit(next((each.name for each in senders), ""))
