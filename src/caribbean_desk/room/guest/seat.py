"""A seat in a room that another process runs.

It keeps the last view in the save file, and reconnects for as long as it is open. An order is
sent again until it is answered, which is safe because the host knows it by its id.
"""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from typing import TYPE_CHECKING

from caribbean_desk.play.game import Order
from caribbean_desk.play.notice import Notice
from caribbean_desk.play.seat import Link, Presence
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.saved_seat import SavedSeat
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.errors import TURNED_AWAY, NotPlayed, RoomError, Trouble
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import Answer, GuestMessage, Play, State
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.room.protocol.v1 import Away, Nudge
from caribbean_desk.storage.rooms import Joined
from engine.commands import Command
from engine.errors import Refused
from engine.view import View

if TYPE_CHECKING:
    from caribbean_desk.room.guest.websocket_client import WebSocketClient

Connected = tuple["WebSocketClient", State]
Reconnect = Callable[[Joined, Callable[[Trouble], None]], Awaitable[Connected]]

_log = logging.getLogger(__name__)


class _Event(Enum):
    HEARD = auto()
    DROPPED = auto()
    ENDED = auto()
    """The host turned the seat away, or the player left it."""


# An event that is not listed for a state is ignored: nothing brings a lost link back.
_TRANSITIONS = {
    (Link.CONNECTING, _Event.HEARD): Link.ONLINE,
    (Link.CONNECTING, _Event.DROPPED): Link.CONNECTING,
    (Link.CONNECTING, _Event.ENDED): Link.LOST,
    (Link.ONLINE, _Event.HEARD): Link.ONLINE,
    (Link.ONLINE, _Event.DROPPED): Link.CONNECTING,
    (Link.ONLINE, _Event.ENDED): Link.LOST,
}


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
        self.link = Link.CONNECTING
        self.trouble: Trouble | None = None
        """Why the link is not online, once that is known."""
        self.changed = Notice[[]]()
        self.nudged = Notice[[]]()
        self.left = Notice[[]]()
        self._reconnect = reconnect
        self._tasks = tasks
        self._limits = limits
        self._client: WebSocketClient | None = None
        self._state: State | None = None
        self._away = False
        self._pause = limits.first_pause
        self._unanswered: dict[str, tuple[Order, asyncio.Future[Answer]]] = {}
        if connected:
            self._take(*connected)
        self._task = tasks.start(self._stay_connected())
        self._task.add_done_callback(self._close_unused_client)

    @property
    def view(self) -> View:
        return self.saved.seen.view

    @property
    def presence(self) -> Presence:
        state = self._state
        here = (state.friend_present, state.friend_away) if state else (False, False)
        return Presence(self.saved.record.name, self.saved.seen.friend, *here)

    async def send(self, command: Command) -> None:
        """With the link down nothing is sent. If it drops meanwhile, this waits for its return."""
        if self.link is not Link.ONLINE:
            raise NotPlayed(self.trouble or Trouble.UNREACHABLE)
        self.saved.save()  # A move whose result could not be kept is not made.
        order = Order.on(self.view, command)
        answered = asyncio.get_running_loop().create_future()
        self._unanswered[order.id] = order, answered
        try:
            await self._say(Play(order))
            answer = await answered
        finally:
            del self._unanswered[order.id]
        if answer.trouble:
            raise NotPlayed(answer.trouble)
        if answer.refusal:
            raise Refused(answer.refusal)

    async def nudge(self) -> None:
        await self._say(Nudge())

    def set_away(self, away: bool) -> None:
        if away != self._away:
            self._away = away
            self._tasks.start(self._say(Away(away)))

    def try_at(self, addresses: tuple[Endpoint, ...], relays: RelayChoice | None) -> None:
        """Learn where the host may be now, and look there at once if it is out of reach."""
        self.saved.prefer(addresses, relays)
        self.saved.try_to_save()
        if self.link is Link.CONNECTING:
            self._task.cancel()
            self._task = self._tasks.start(self._stay_connected())
            self._on(_Event.DROPPED, None)

    def leave(self) -> None:
        self._task.cancel()
        self._give_up(Trouble.CUT)
        self.saved.try_to_save()
        left, self.left = self.left, Notice[[]]()  # Leaving twice tells nobody.
        self._on(_Event.ENDED, tell=False)
        left.tell()

    def _close_unused_client(self, task: asyncio.Task[None]) -> None:
        # A task that is cancelled before its first step runs none of its `finally`.
        client = self._client
        if client and self.link is Link.LOST:
            self._client = None
            self._tasks.finish(client.close())

    async def _say(self, message: GuestMessage) -> None:
        if self._client and self.link is Link.ONLINE:
            with suppress(RoomError):  # The receiving task will notice too.
                await self._client.send(message)

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._converse()
            except RoomError as error:
                expired = error.reason is Trouble.UNREACHABLE and self.saved.looks_expired
                reason = Trouble.EXPIRED if expired else error.reason
                if reason in TURNED_AWAY:
                    self._give_up(reason)
                    self._on(_Event.ENDED, reason)
                    return
                if reason is Trouble.MALFORMED:  # Sending the order again would fail again.
                    self._give_up(reason)
                self._on(_Event.DROPPED, None if reason is Trouble.CUT else reason)
            except Exception:  # Probably a listener's. It must not end the game.
                _log.exception("A guest's seat failed")
                self._on(_Event.DROPPED, tell=False)
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, self._limits.longest_pause)

    async def _converse(self) -> None:
        client, began = self._client, time.monotonic()
        try:
            if client is None:
                client, state = await self._reconnect(self.saved.record, self._note_setback)
                began = time.monotonic()
                self._take(client, state)
                if self._away:
                    await client.send(Away(True))
                for order, _ in list(self._unanswered.values()):
                    await client.send(Play(order))
            while True:
                self._hear(await client.receive())
        finally:
            self._client = None
            if client:
                if time.monotonic() - began > self._limits.longest_pause:
                    self._pause = self._limits.first_pause
                self._tasks.finish(client.close())

    def _take(self, client: "WebSocketClient", state: State) -> None:
        if isinstance(client.route, tuple):
            self.saved.prefer((client.route,))
        self.saved.see(state)
        self._client = client
        self._on(_Event.HEARD, state=state)

    def _hear(self, message: object) -> None:
        match message:
            case State():
                self.saved.see(message)
                self._on(_Event.HEARD, state=message)
            case Answer():
                self._pause = self._limits.first_pause
                self._answer(message)
            case Nudge():
                self.nudged.tell()
            case _:
                raise RoomError(Trouble.BAD_ANSWER)

    def _answer(self, answer: Answer) -> None:
        if (waiting := self._unanswered.get(answer.id)) and not waiting[1].done():
            waiting[1].set_result(answer)

    def _give_up(self, reason: Trouble) -> None:
        for order_id in self._unanswered:
            self._answer(Answer(order_id, trouble=reason))

    def _note_setback(self, trouble: Trouble) -> None:
        if trouble is Trouble.UNREACHABLE and self.saved.looks_expired:
            trouble = Trouble.EXPIRED
        if trouble is not self.trouble:
            self._on(_Event.DROPPED, trouble)

    def _on(
        self,
        event: _Event,
        trouble: Trouble | None = None,
        state: State | None = None,
        tell: bool = True,
    ) -> None:
        if link := _TRANSITIONS.get((self.link, event)):
            self.link, self.trouble, self._state = link, trouble, state
            if tell:
                self.changed.tell()
