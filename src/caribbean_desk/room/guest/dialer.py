"""Finding the host: every address is dialled at once, and those that answer are greeted in turn."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Coroutine, Iterable
from contextlib import suppress
from typing import Any

from caribbean_desk.play.notice import Notice
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.errors import Attempt, JoinFailed, RoomError, Trouble
from caribbean_desk.room.protocol.invite import MOST_ADDRESSES
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import State

Greeting = Callable[[WebSocketClient], Awaitable[State]]

_HEAD_START = 0.25
"""A known address usually answers within this, and then the network need not be asked."""


class Dialer:
    def __init__(
        self,
        greet: Greeting,
        limits: Limits,
        final: Collection[Trouble],
        retried: Collection[Trouble],
    ) -> None:
        """A `final` trouble ends the race. After a `retried` one, the address is dialled again."""
        self.setback = Notice[[Trouble]]()
        """Told, whenever an address fails, what the failures come to so far."""
        self._greet = greet
        self._limits = limits
        self._final = final
        self._retried = retried
        self._troubles: dict[Endpoint, Trouble] = {}
        self._tasks = TaskSet(on_failure=self._fail)
        self._turn = asyncio.Lock()
        self._finished = asyncio.Event()
        self._won: tuple[WebSocketClient, State] | None = None
        self._error: BaseException | None = None

    async def run(
        self,
        known: Iterable[Endpoint],
        search: Callable[[], AsyncIterator[Endpoint]],
        search_time: float,
        deadline: float,
    ) -> tuple[WebSocketClient, State]:
        """Raises `JoinFailed`, or whatever the greeting raises that is not a `RoomError`."""
        for address in known:
            self._add(address)
        self._start(self._search(search, search_time))
        try:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(deadline):
                        await self._finished.wait()
            finally:
                self._finished.set()
                await self._tasks.close()
        except asyncio.CancelledError:
            if self._won:
                await self._won[0].close()
            raise
        if self._won:
            return self._won
        raise self._error or self._failure(self._verdict())

    def _add(self, address: Endpoint) -> None:
        if address not in self._troubles and len(self._troubles) < 2 * MOST_ADDRESSES:
            self._troubles[address] = Trouble.NO_ANSWER
            self._start(self._dial_until_done(address))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.start(work).add_done_callback(self._finish_if_idle)

    def _finish_if_idle(self, _: object) -> None:
        if not self._tasks:
            self._finished.set()

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
        self._finished.set()

    async def _search(self, search: Callable[[], AsyncIterator[Endpoint]], seconds: float) -> None:
        if self._troubles:
            await asyncio.sleep(_HEAD_START)
        with suppress(OSError):  # TimeoutError is an OSError too.
            async with asyncio.timeout(seconds):
                async for address in search():
                    self._add(address)

    async def _dial_until_done(self, address: Endpoint) -> None:
        pause = self._limits.first_pause
        while not self._finished.is_set():
            try:
                await self._attempt(address)
                return
            except RoomError as error:
                self._troubles[address] = error.reason
                if error.reason in self._final:
                    raise self._failure(error.reason) from None
                self.setback.tell(self._verdict())
                if error.reason not in self._retried:
                    return
            await asyncio.sleep(pause)
            pause = min(2 * pause, self._limits.longest_pause)

    async def _attempt(self, address: Endpoint) -> None:
        client = await WebSocketClient.dial(address, self._limits)
        try:
            async with self._turn, asyncio.timeout(self._limits.greeting):
                if not self._finished.is_set():
                    self._won = client, await self._greet(client)
                    self._finished.set()
        except TimeoutError:
            raise RoomError(Trouble.NO_ANSWER) from None
        finally:
            if not self._won or self._won[0] is not client:
                await client.close()

    def _verdict(self) -> Trouble:
        """A host's own denial is reported in preference to an address that was silent."""
        troubles = [trouble.overall for trouble in self._troubles.values()]
        telling = (trouble for trouble in troubles if trouble is not Trouble.UNREACHABLE)
        return next(telling, Trouble.UNREACHABLE if troubles else Trouble.NOT_FOUND)

    def _failure(self, reason: Trouble) -> JoinFailed:
        return JoinFailed(reason, tuple(Attempt(*each) for each in self._troubles.items()))
