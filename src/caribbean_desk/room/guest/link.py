"""A guest's link to its host: it reconnects for as long as it is open, and pairs requests with
their answers. An order is sent again until it is answered, which is safe because the host knows it
by its id.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec.structs import replace

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Attendance, Link
from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.protocol import errors
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import NotPlayed, RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import (
    GuestMessage,
    HostMessage,
    News,
    Reply,
    Request,
    State,
)
from caribbean_desk.room.protocol.relays import RelayChoice, own_relays
from caribbean_desk.room.protocol.v2 import Away
from caribbean_desk.storage.errors import StorageError
from engine.errors import Refused
from engine.session.commands import Leave

if TYPE_CHECKING:
    from caribbean_desk.room.guest.websocket_client import WebSocketClient

Connected = tuple["WebSocketClient", State]
Reconnect = Callable[[SavedSeat, Callable[[Trouble], None]], Awaitable[Connected]]

_log = logging.getLogger(__name__)


# The host could not handle an order, so sending it again would fail again.
_NOT_RESENT = (Trouble.MALFORMED, Trouble.HOST_FAULT)
_UNSEATED = (Trouble.GAVE_UP, Trouble.HAND_UNFINISHED)


class RemoteLink:
    """Implements `RoomLink`. Nothing brings it back once it is lost."""

    def __init__(
        self,
        saved: SavedSeat,
        reconnect: Reconnect,
        tasks: TaskSet,
        limits: Limits,
        connected: Connected | None,
    ) -> None:
        self.key = saved.record.id
        self.saved = saved
        self.status = Link.CONNECTING
        self.trouble: Trouble | None = None
        """Why the link is not online, once that is known."""
        self.received = Signal[[News]]()
        self.closed = Signal[[]]()
        self._reconnect = reconnect
        self._tasks = tasks
        self._limits = limits
        self._client: WebSocketClient | None = None
        self._elsewhere = self._is_giving_up = False
        self._pause = limits.first_pause
        self._unanswered: dict[str, tuple[Request, asyncio.Future[Reply]]] = {}
        if connected:
            self._take(*connected)
        else:
            self.state = saved.last_state()
        self._task = tasks.start(self._stay_connected())

    @property
    def invite(self) -> Invite:
        record = self.saved.record
        code = RoomCode(record.club.code if record.club else record.code)
        return Invite(code, record.addresses, own_relays(record.relays or ()))

    async def ask(self, request: Request) -> None:
        """With the link down nothing is sent. If it drops meanwhile, an order waits for it."""
        if self.status is not Link.ONLINE:
            raise NotPlayed(self.trouble or Trouble.UNREACHABLE)
        if isinstance(request, Order):
            self.saved.save()  # A move whose result could not be kept is not made.
        leaving = isinstance(request, Order) and isinstance(request.command, Leave)
        answered, asked = asyncio.get_running_loop().create_future(), request.id or ""
        self._unanswered[asked] = request, answered
        self._is_giving_up |= leaving
        try:
            await self._send(request)
            answer = await answered
        finally:
            del self._unanswered[asked]
        if leaving and answer.trouble:
            if answer.trouble in _UNSEATED:
                return
            self._is_giving_up = False
        if answer.trouble:
            raise NotPlayed(answer.trouble)
        if answer.refusal:
            raise Refused(answer.refusal)

    def set_elsewhere(self, elsewhere: bool) -> None:
        if elsewhere != self._elsewhere:
            self._elsewhere = elsewhere
            self._tasks.start(self._send(Away(elsewhere)))

    def try_at(self, addresses: tuple[Endpoint, ...], relays: RelayChoice | None) -> None:
        """Learn where the host may be now, and look there at once if it is out of reach."""
        if self.status is not Link.LOST:
            self.saved.prefer(addresses, relays)
            self.saved.try_to_save()
        if self.status is Link.CONNECTING:
            self._task.cancel()
            self._task = self._tasks.start(self._stay_connected())
            self._go_offline(None)

    def leave(self) -> None:
        self.status = Link.LOST
        self._task.cancel()
        self._fail(Trouble.CUT)
        client, self._client = self._client, None
        if client:
            self._tasks.finish(client.quit())
        self.saved.try_to_save()
        closed, self.closed = self.closed, Signal[[]]()  # Emit `closed` only once.
        closed.emit()

    async def _send(self, message: GuestMessage) -> None:
        if self._client and self.status is Link.ONLINE:
            with suppress(RoomError):  # The receiving task will notice too.
                await self._client.send(message)

    async def _stay_connected(self) -> None:
        while self.status is not Link.LOST:
            try:
                await self._converse()
            except RoomError as error:
                self._dropped(error.reason)
            except Exception:  # Probably a listener's. It must not end the game.
                _log.exception("A guest's seat failed")
                if self.status is Link.ONLINE:
                    self.status = Link.CONNECTING
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, self._limits.longest_pause)

    async def _converse(self) -> None:
        if self._client is None:
            client, state = await self._reconnect(self.saved, self._note_setback)
        else:
            client, state = self._client, None
        began, self._client = time.monotonic(), client
        try:
            if state:
                unanswered = [request for request, _ in self._unanswered.values()]
                self._take(client, state)
                if self._elsewhere:
                    await client.send(Away(True))
                for message in unanswered:
                    await client.send(message)
            while True:
                self._hear(await client.receive())
        finally:
            if time.monotonic() - began > self._limits.longest_pause:
                self._pause = self._limits.first_pause
            if self._client is client:  # Otherwise `leave` is saying goodbye on it.
                self._client = None
                self._tasks.finish(client.close())

    def _take(self, client: "WebSocketClient", state: State) -> None:
        if isinstance(client.route, tuple):
            self.saved.prefer((client.route,))
        self._client, client.on_missed = client, self.saved.catch_up
        self._hear(state)

    def _hear(self, message: HostMessage) -> None:
        match message:
            case State():
                self._publish(Link.ONLINE, None, self.saved.see(message))
            case Reply():
                self._pause = self._limits.first_pause
                self._answer(message)
            case _ if isinstance(message, News):
                self.received.emit(message)
            case _:
                raise RoomError(Trouble.BAD_ANSWER)

    def _answer(self, answer: Reply) -> None:
        if (waiting := self._unanswered.get(answer.id)) and not waiting[1].done():
            waiting[1].set_result(answer)

    def _fail(self, reason: Trouble, orders_too: bool = True) -> None:
        for asked, (request, _) in self._unanswered.items():
            if orders_too or not isinstance(request, Order):
                self._answer(Reply(asked, trouble=reason))

    def _dropped(self, reason: Trouble) -> None:
        reason = self._interpreted(reason)
        final = reason in (*errors.TURNED_AWAY, Trouble.GAVE_UP)
        self._fail(reason, orders_too=final or reason in _NOT_RESENT)
        # A member who gives up the evening's seat stays in the club.
        gave_up = reason in _UNSEATED and not self.saved.record.club
        is_finished = gave_up and reason is Trouble.GAVE_UP
        if is_finished or reason in (Trouble.REMOVED, Trouble.DISBANDED):
            self.saved.release(removed=reason is Trouble.REMOVED)
        elif gave_up:
            with suppress(StorageError):
                self.saved.give_up()
        status = Link.LOST if final else Link.CONNECTING
        self._go_offline(None if reason is Trouble.CUT else reason, status)

    def _note_setback(self, trouble: Trouble) -> None:
        if (trouble := self._interpreted(trouble)) is not self.trouble:
            self._go_offline(trouble)

    def _interpreted(self, trouble: Trouble) -> Trouble:
        """Silence means more when the room's time is up, or the host said that it was quitting."""
        if trouble in (Trouble.NOT_SEATED, Trouble.REMOVED):  # The host knew this seat once.
            return Trouble.GAVE_UP if self._is_giving_up else Trouble.REMOVED
        if self.saved.record.club and trouble in (*errors.UNREACHED, Trouble.HOST_QUIT):
            return Trouble.CLUB_CLOSED
        if trouble not in errors.UNREACHED:
            return trouble
        # A seat's code is known to be right, so a room that is not found is out of reach.
        silence = Trouble.HOST_QUIT if self.trouble is Trouble.HOST_QUIT else Trouble.UNREACHABLE
        return self.saved.likely_end or silence

    def _go_offline(self, trouble: Trouble | None, status: Link = Link.CONNECTING) -> None:
        gone = Attendance.QUIT if trouble is Trouble.HOST_QUIT else Attendance.LOST
        players = tuple(
            replace(each, attendance=gone if each.is_host else Attendance.LOST, overdue=False)
            for each in self.state.players
        )
        state = replace(self.state, players=players, clock_left=None, wait_left=None)
        self._publish(status, trouble, state)

    def _publish(self, status: Link, trouble: Trouble | None, state: State) -> None:
        if self.status is not Link.LOST:
            self.status, self.trouble, self.state = status, trouble, state
            self.received.emit(state)
