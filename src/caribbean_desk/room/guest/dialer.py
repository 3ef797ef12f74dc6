"""Finding the host: all routes are raced, and those that answer are greeted one at a time."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Collection, Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.network.discovery import Finder
from caribbean_desk.room.network.relay import GUEST_SIDE, BackOff, meet, token_for
from caribbean_desk.room.protocol.address import Endpoint
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import OF_ONE_ROUTE, JoinFailed, RoomError, Trouble
from caribbean_desk.room.protocol.invite import MOST_ADDRESSES
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.messages import State
from caribbean_desk.room.protocol.relays import Relay, Route, spell_route

Connected = tuple[WebSocketClient, State]


@dataclass(kw_only=True, eq=False)
class Dialer:
    """Runs one race."""

    code: RoomCode
    routes: Collection[Route]
    greet: Callable[[WebSocketClient], Awaitable[State]]
    limits: Limits
    search: Finder
    """Finds more routes on this network."""
    relay_tasks: TaskSet
    """Holds a relay's WebSocket for as long as the winner uses it."""
    seconds: float
    search_seconds: float
    final: Collection[Trouble]
    """These end the race."""
    retried: Collection[Trouble]
    """After these the route is dialled again. A relay always is, unless the host itself spoke."""
    back_offs: dict[Relay, BackOff] = field(default_factory=dict)
    on_setback: Callable[[Trouble], None] = lambda verdict: None

    def __post_init__(self) -> None:
        self._troubles: dict[Route, Trouble] = {}
        self._tasks = TaskSet(on_failure=self._fail)
        self._turn = asyncio.Lock()
        self._finished = asyncio.Event()
        self._won: Connected | None = None
        self._error: BaseException | None = None

    async def run(self) -> Connected:
        """Raises `JoinFailed`, or whatever the greeting raises that is not a `RoomError`."""
        for route in self.routes:
            self._add(route)
        self._start(self._search())
        try:
            try:
                with suppress(TimeoutError):
                    async with asyncio.timeout(self.seconds):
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
        raise self._error or self._failure(self._verdict)

    def give_up(self) -> None:
        self._finished.set()

    @property
    def _verdict(self) -> Trouble:
        """What the failures so far come to. A host's own denial counts before any silence."""
        troubles = list(self._troubles.values())
        if said := [each for each in troubles if each not in OF_ONE_ROUTE]:
            return said[0]
        if Trouble.LOCAL_NETWORK_BLOCKED in troubles and Trouble.NOBODY_AT_RELAY not in troubles:
            return Trouble.LOCAL_NETWORK_BLOCKED
        if self._knows_an_address:
            return Trouble.UNREACHABLE
        if Trouble.NOBODY_AT_RELAY in troubles:
            return Trouble.NOT_FOUND
        return Trouble.NO_RELAY_REACHED if troubles else Trouble.NOT_FOUND_NEARBY

    @property
    def _knows_an_address(self) -> bool:
        return not all(isinstance(route, Relay) for route in self._troubles)

    def _add(self, route: Route) -> None:
        if route not in self._troubles and len(self._troubles) < 2 * MOST_ADDRESSES:
            self._troubles[route] = Trouble.NO_ANSWER
            self._start(self._meet(route) if isinstance(route, Relay) else self._dial(route))

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        self._tasks.start(work).add_done_callback(self._finish_if_idle)

    def _finish_if_idle(self, _: object) -> None:
        if not self._tasks:
            self._finished.set()

    def _fail(self, error: BaseException) -> None:
        self._error = self._error or error
        self._finished.set()

    async def _search(self) -> None:
        if self._knows_an_address:
            await asyncio.sleep(self.limits.head_start)
        with suppress(OSError):  # TimeoutError is an OSError too.
            async with asyncio.timeout(self.search_seconds):
                async for address in self.search(self.code.room):
                    self._add(address)

    async def _dial(self, address: Endpoint) -> None:
        pause = self.limits.first_pause
        while not self._finished.is_set():
            try:
                await self._greet_in_turn(await WebSocketClient.dial(address, self.limits))
                return
            except RoomError as error:
                self._note(address, error.reason)
                if error.reason not in self.retried:
                    return
            await asyncio.sleep(pause)
            pause = min(2 * pause, self.limits.longest_pause)

    async def _meet(self, relay: Relay) -> None:
        limits = self.limits
        back_off = self.back_offs.setdefault(relay, BackOff(limits))
        on_waiting = partial(self._note, relay, Trouble.NOBODY_AT_RELAY)
        # The hash is slow, so it is put off while a known address may yet make it needless.
        wait_until = time.monotonic() + limits.head_start
        if self._knows_an_address:
            await asyncio.sleep(limits.head_start)
        token = await token_for(self.code)
        await asyncio.sleep(wait_until - time.monotonic())
        while not self._finished.is_set():
            try:
                link = await meet(
                    relay, token, GUEST_SIDE, limits, self.relay_tasks, back_off, on_waiting
                )
                await self._greet_in_turn(await WebSocketClient.dial(relay, limits, link))
                back_off.succeeded()
                return
            except RoomError as error:
                self._note(relay, error.reason)
                if error.reason not in (*OF_ONE_ROUTE, *self.retried):
                    return
            await asyncio.sleep(back_off.failed())

    async def _greet_in_turn(self, client: WebSocketClient) -> None:
        try:
            async with self._turn, asyncio.timeout(self.limits.greeting):
                if not self._finished.is_set():
                    self._won = client, await self.greet(client)
                    self._finished.set()
        except TimeoutError:
            raise RoomError(Trouble.NO_ANSWER) from None
        finally:
            if not self._won or self._won[0] is not client:
                await client.close()

    def _note(self, route: Route, trouble: Trouble) -> None:
        self._troubles[route] = trouble
        if trouble in self.final:
            self._fail(self._failure(trouble))
        else:
            self.on_setback(self._verdict)

    def _failure(self, reason: Trouble) -> JoinFailed:
        return JoinFailed(reason, {spell_route(at): why for at, why in self._troubles.items()})
