"""A seat in a room that another process runs. It is its own `Room` and `HostPowers`."""

import asyncio
from collections import deque
from contextlib import suppress

from msgspec.structs import replace

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import (
    LONGEST_CHAT,
    Attendance,
    ChatLine,
    Knock,
    Link,
    Presence,
    Reaction,
)
from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.link import Connected, HostLink, Reconnect
from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import NotPlayed, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import RECENT_LINES, Limits
from caribbean_desk.room.protocol.messages import ChangeRules, Chat, Play, Request, Said, new_id
from caribbean_desk.room.protocol.presence import presence_in
from caribbean_desk.room.protocol.relays import RelayChoice, own_relays
from caribbean_desk.room.protocol.v2 import Door, GoOnWithout, LetIn, Nudge, Say
from caribbean_desk.storage.errors import StorageError
from engine.errors import Refused
from engine.names import tidy_name
from engine.session.commands import Command, Leave, Remove
from engine.session.policy import Policy
from engine.session.view import View
from engine.tables.table import Table

_UNSEATED = (Trouble.REMOVED, Trouble.HAND_UNFINISHED)


class GuestSeat:
    def __init__(
        self,
        saved: SavedSeat,
        reconnect: Reconnect,
        tasks: TaskSet,
        limits: Limits,
        connected: Connected | None = None,
    ) -> None:
        self.key = saved.record.id
        self.saved = saved
        self.room = self
        self.changed = Signal[[]]()
        self.heard = Signal[[ChatLine]]()
        self.nudged = Signal[[str]]()
        """Emitted with the name of who is waiting."""
        self.knocked = Signal[[Knock]]()
        """Emitted for a seat that has the host's powers, when somebody is turned away."""
        self.refused = Signal[[Exception]]()
        """Emitted when the host refuses one of the `HostPowers`, which await no answer."""
        self.left = Signal[[]]()
        self._tasks = tasks
        self._limits = limits
        self._chat = deque[ChatLine](maxlen=RECENT_LINES)
        self._late: set[str] = set()
        self._giving_up = False
        self._link = HostLink(saved, reconnect, tasks, limits, connected)
        self._presence = presence_in(self._link.state or saved.last_state())
        self._link.changed.listen(self._link_changed)
        self._link.received.listen(self._received)

    @property
    def game_id(self) -> str:
        return self.saved.seen.game

    @property
    def view(self) -> View:
        return self.saved.seen.view

    @property
    def invite(self) -> Invite:
        record = self.saved.record
        return Invite(RoomCode(record.code), record.addresses, own_relays(record.relays or ()))

    @property
    def link(self) -> Link:
        return self._link.link

    @property
    def trouble(self) -> Trouble | None:
        trouble = self._link.trouble
        return Trouble.GAVE_UP if trouble is Trouble.REMOVED and self._giving_up else trouble

    @property
    def presence(self) -> Presence:
        return replace(self._presence, unanswered=True) if self._late else self._presence

    @property
    def powers(self) -> "GuestSeat | None":
        me = self._presence.player(self.view.seat)
        return self if me and me.is_host else None

    @property
    def chat(self) -> tuple[ChatLine, ...]:
        return tuple(self._chat)

    async def send(self, command: Command) -> None:
        if self.link is Link.ONLINE:
            self.saved.save()  # A move whose result could not be kept is not made.
        play = Play(Order.on(self.view, command))
        if self.link is Link.ONLINE:
            self._giving_up = isinstance(command, Leave)
        late = asyncio.get_running_loop().call_later(self._limits.patience, self._is_late, play.id)
        try:
            await self._link.ask(play)
        except NotPlayed as error:
            if not (isinstance(command, Leave) and error.reason in _UNSEATED):
                self._giving_up = self._giving_up and self.link is Link.LOST
                raise
        finally:
            late.cancel()
            if play.id in self._late:
                self._late.remove(play.id)
                self.changed.emit()

    async def say(self, words: str | Reaction) -> None:
        if len(words) > LONGEST_CHAT:
            raise NotPlayed(Trouble.CHAT_TOO_LONG)
        is_reaction = isinstance(words, Reaction)
        await self._link.ask(
            Say(new_id(), reaction=words)
            if is_reaction
            else Say(new_id(), tidy_name(words)[:LONGEST_CHAT])
        )

    async def nudge(self) -> bool:
        with suppress(NotPlayed):
            await self._link.ask(Nudge(new_id()))
            return True
        return False

    async def go_on_without(self, seat: int) -> None:
        await self._link.ask(GoOnWithout(new_id(), seat))

    def remove(self, seat: int) -> None:
        self._tasks.start(self._request(Play(Order.on(self.view, Remove(seat)))))

    def set_door_closed(self, closed: bool) -> None:
        self._tasks.start(self._request(Door(new_id(), closed)))

    def let_in(self, name: str) -> None:
        self._tasks.start(self._request(LetIn(new_id(), name)))

    def change_rules(self, table: Table, policy: Policy | None = None) -> None:
        self._tasks.start(self._request(ChangeRules(new_id(), table, policy)))

    def set_away(self, away: bool) -> None:
        self._link.set_away(away)

    def try_at(self, addresses: tuple[Endpoint, ...], relays: RelayChoice | None) -> None:
        """Learn where the host may be now, and look there at once if it is out of reach."""
        if self.link is not Link.LOST:
            self.saved.prefer(addresses, relays)
            self.saved.try_to_save()
            self._link.retry_now()

    def leave(self) -> None:
        left, self.left = self.left, Signal[[]]()  # Leaving twice tells nobody.
        self._link.close()
        self.saved.try_to_save()
        left.emit()

    async def _request(self, request: Request) -> None:
        try:
            await self._link.ask(request)
        except (Refused, NotPlayed) as error:
            self.refused.emit(error)

    def _is_late(self, asked: str) -> None:
        self._late.add(asked)
        self.changed.emit()

    def _link_changed(self) -> None:
        if self._link.trouble is Trouble.REMOVED:
            self.saved.release(removed=not self._giving_up)
        elif self._link.trouble is Trouble.HAND_UNFINISHED:
            with suppress(StorageError):
                self.saved.give_up()
        if state := self._link.state:
            known, self._presence = self._presence.knocks, presence_in(state)
            for knock in (each for each in state.knocks if each not in known):
                self.knocked.emit(knock)
        else:
            gone = Attendance.QUIT if self.trouble is Trouble.HOST_QUIT else Attendance.LOST
            players = tuple(
                replace(each, attendance=gone if each.is_host else Attendance.LOST, overdue=False)
                for each in self._presence.players
            )
            self._presence = replace(self._presence, players=players, deadline=None)
        self.changed.emit()

    def _received(self, message: Said | Chat | Nudge) -> None:
        match message:
            case Said(line):
                if line.text:
                    self._chat.append(line)
                self.heard.emit(line)
            case Chat(lines):
                self._chat = deque(lines, RECENT_LINES)
                self.changed.emit()
            case Nudge(seat=by):
                senders = (each for each in self._presence.others if by in (None, each.seat))
                self.nudged.emit(next((each.name for each in senders), ""))
