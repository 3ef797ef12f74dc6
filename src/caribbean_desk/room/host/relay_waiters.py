"""Keeps one connection waiting for each room at each of its relays."""

import asyncio
import logging
import socket
from collections.abc import Callable, Coroutine, Iterable
from contextlib import ExitStack, suppress
from functools import partial
from typing import Any

from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.addresses import until_network_changes
from caribbean_desk.room.network.relay import HOST_SIDE, BackOff, meet, token_for
from caribbean_desk.room.network.status import RelayState
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError
from caribbean_desk.room.protocol.limits import Limits, TokenBucket
from caribbean_desk.room.protocol.relays import Relay, relays_in

_log = logging.getLogger(__name__)
_Key = tuple[RoomCode, Relay]


class RelayWaiters:
    def __init__(
        self, accept: Callable[[socket.socket], Coroutine[Any, Any, None]], limits: Limits
    ) -> None:
        self.changed = Signal[[]]()
        self._accept = accept
        self._limits = limits
        self._tasks = TaskSet()
        self._waiting: dict[_Key, asyncio.Task[None]] = {}
        self._states: dict[_Key, RelayState] = {}
        self._watching = TaskSet()

    def states(self, room: HostedRoom) -> dict[Relay, RelayState]:
        return {relay: state for (code, relay), state in self._states.items() if code == room.code}

    def update(self, rooms: Iterable[HostedRoom]) -> None:
        """Wait for these rooms, where somebody could still join or return, and for no others."""
        wanted = [
            (RoomCode(code), relay)
            for room in rooms
            if room.expects_guests
            for code in room.record.codes
            for relay in relays_in(room.record.relays)
        ]
        for key in self._waiting.keys() - wanted:
            self._waiting.pop(key).cancel()
            del self._states[key]
        if not wanted:
            self._watching.cancel()
        elif not self._waiting:
            self._watching.start(self._renew_after_changes())
        for key in wanted:
            if key not in self._waiting:
                self._states[key] = RelayState.CONNECTING
                self._waiting[key] = self._tasks.start(self._keep_waiting(*key))

    async def close(self) -> None:
        await self._watching.close()
        await self._tasks.close()

    async def _renew_after_changes(self) -> None:
        while True:
            await until_network_changes()
            for key, task in self._waiting.items():
                task.cancel()
                self._waiting[key] = self._tasks.start(self._keep_waiting(*key))

    async def _keep_waiting(self, code: RoomCode, relay: Relay) -> None:
        token, limits = await token_for(code), self._limits
        back_off, dials = BackOff(limits), TokenBucket(limits.relay_dials)
        on_waiting = partial(self._report, code, relay, RelayState.WAITING)
        while True:
            while not dials.take():  # A relay that pairs us with nobody, again and again.
                self._report(code, relay, RelayState.DOWN)
                await asyncio.sleep(1 / limits.relay_dials.per_second)
            try:
                # A waiting connection cannot ping, so a dead one is noticed only by replacing it.
                with suppress(TimeoutError):
                    async with asyncio.timeout(limits.relay_renewal):
                        link = await meet(
                            relay, token, HOST_SIDE, limits, self._tasks, back_off, on_waiting
                        )
                    self._hand_over(link)
            except RoomError:
                dials.give_back()  # The back-off sets the pace of failures.
                if back_off.is_down:  # Once is usual: a relay drops those who have waited long.
                    self._report(code, relay, RelayState.DOWN)
                await asyncio.sleep(back_off.failed())

    def _hand_over(self, link: socket.socket) -> None:
        unused = ExitStack()
        unused.enter_context(link)

        async def accept() -> None:
            unused.pop_all()  # Once a transport has the socket, nothing else may close it.
            await self._accept(link)

        # A callback, because a task that is cancelled before it starts runs none of its code.
        self._tasks.start(accept()).add_done_callback(lambda _: unused.close())

    def _report(self, code: RoomCode, relay: Relay, state: RelayState) -> None:
        if self._states.get((code, relay), state) is not state:
            self._states[code, relay] = state
            _log.info("Room %s: the relay %s is %s", code.room, relay, state.value)
            self.changed.emit()
