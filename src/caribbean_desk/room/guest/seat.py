"""A seat in a room that another process rules.

It keeps the last view in the save file, and reconnects for as long as it is looked at. An order is
sent again until it is answered, which is safe because the host knows it by its id.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from caribbean_desk.play.game import Order
from caribbean_desk.play.notice import Notice
from caribbean_desk.play.seat import Link, Presence
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.saved_seat import GuestFile
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.errors import TURNED_AWAY, NotPlayed, RoomError, Trouble
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import Answer, Away, GuestMessage, Nudge, Play, State
from caribbean_desk.storage.rooms import Joined
from engine.commands import Command
from engine.errors import Refused
from engine.view import View

if TYPE_CHECKING:
    from caribbean_desk.room.guest.websocket_client import Line

Connected = tuple["Line", State]
Reconnect = Callable[[Joined, Callable[[Trouble], None]], Awaitable[Connected]]


class GuestSeat:
    def __init__(
        self,
        file: GuestFile,
        reconnect: Reconnect,
        tasks: TaskSet,
        limits: Limits,
        connected: Connected | None = None,
    ) -> None:
        self.key = file.record.id
        self.file = file
        self.link = Link.CONNECTING
        self.trouble: Trouble | None = None
        """Why the link is not online, once that is known."""
        self.changed = Notice[[]]()
        self.nudged = Notice[[]]()
        self.left = Notice[[]]()
        self._reconnect = reconnect
        self._tasks = tasks
        self._limits = limits
        self._line: Line | None = None
        self._friend_present = self._friend_away = self._away = False
        self._seated = True
        self._pause = limits.first_pause
        self._unanswered: dict[str, tuple[Order, asyncio.Future[Answer]]] = {}
        if connected:
            self._take(*connected)
        self._task = tasks.start(self._stay_connected())
        self._task.add_done_callback(self._close_unused_line)

    @property
    def view(self) -> View:
        return self.file.seen.view

    @property
    def presence(self) -> Presence:
        name, friend = self.file.record.name, self.file.seen.friend
        return Presence(name, friend, self._friend_present, self._friend_away)

    async def send(self, command: Command) -> None:
        """With the link down nothing is sent. If it drops meanwhile, this waits for its return."""
        if self.link is not Link.ONLINE:
            raise NotPlayed(self.trouble or Trouble.UNREACHABLE)
        self.file.save()  # A move whose result could not be kept is not made.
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

    def try_at(self, addresses: tuple[Endpoint, ...]) -> None:
        """Learn where the host may be now, and look there at once if it is out of reach."""
        self.file.prefer(addresses)
        self.file.try_to_save()
        if self._seated and self.link is not Link.ONLINE:
            self._task.cancel()
            self._task = self._tasks.start(self._stay_connected())
            self._show(Link.CONNECTING, None)

    def leave(self) -> None:
        if self._seated:
            self._seated = False
            self._task.cancel()
            self.link, self._friend_present = Link.LOST, False
            self._give_up(Trouble.CUT)
            self.file.try_to_save()
            self.left.tell()

    def _close_unused_line(self, task: asyncio.Task[None]) -> None:
        # A task that is cancelled before its first step runs none of its tidying.
        line = self._line
        if line and not self._seated:
            self._line = None
            self._tasks.finish(line.close())

    async def _say(self, message: GuestMessage) -> None:
        if self._line and self._seated:
            with suppress(RoomError):  # The listener will find the line dead too.
                await self._line.send(message)

    async def _stay_connected(self) -> None:
        while True:
            try:
                await self._converse()
            except RoomError as error:
                expired = error.reason is Trouble.UNREACHABLE and self.file.looks_expired
                reason = Trouble.EXPIRED if expired else error.reason
                if reason in TURNED_AWAY:
                    self._give_up(reason)
                    self._show(Link.LOST, reason)
                    return
                self._show(Link.CONNECTING, None if reason is Trouble.CUT else reason)
            except Exception as error:  # A listener's fault must be heard of, and end no game.
                self.link = Link.CONNECTING
                context = {"message": "a guest's seat failed", "exception": error}
                asyncio.get_running_loop().call_exception_handler(context)
            await asyncio.sleep(self._pause)
            self._pause = min(2 * self._pause, self._limits.longest_pause)

    async def _converse(self) -> None:
        line, began = self._line, time.monotonic()
        try:
            if line is None:
                line, state = await self._reconnect(self.file.record, self._note_setback)
                began = time.monotonic()
                self._take(line, state)
                if self._away:
                    await line.send(Away(True))
                for order, _ in list(self._unanswered.values()):
                    await line.send(Play(order))
            while True:
                self._hear(await line.receive())
        finally:
            self._line = None
            if line:
                if time.monotonic() - began > self._limits.longest_pause:
                    self._pause = self._limits.first_pause
                self._tasks.finish(line.close())

    def _take(self, line: "Line", state: State) -> None:
        self.file.prefer((line.address,))
        self.file.see(state)
        self._line = line
        self._show(Link.ONLINE, None, state)

    def _hear(self, message: object) -> None:
        match message:
            case State():
                self.file.see(message)
                self._show(Link.ONLINE, None, message)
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
        if trouble is Trouble.UNREACHABLE and self.file.looks_expired:
            trouble = Trouble.EXPIRED
        if trouble is not self.trouble and self._seated:
            self._show(Link.CONNECTING, trouble)

    def _show(self, link: Link, trouble: Trouble | None, state: State | None = None) -> None:
        self.link, self.trouble = link, trouble
        self._friend_present = state is not None and state.friend_present
        self._friend_away = state is not None and state.friend_away
        self.changed.tell()
