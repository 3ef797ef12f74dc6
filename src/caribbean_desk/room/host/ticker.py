"""Tells rooms how much time has passed, and uses the players' thinking time to review hands."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterable

from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import HostKind
from engine.advice.position import Position
from engine.advice.review import both_advisers

TICK_SECONDS = 0.25
_LONGEST_TICK = 3.0
"""After a longer one the computer was asleep, and that time does not count."""
_SOLVING_GAPS = {HostKind.SERVER: 0.002, HostKind.WINDOW: 0.05}
"""The quiet before a hand is solved ahead. A window paints first, and a server is seldom quiet."""
_MOST_UNSOLVED = 1200
_log = logging.getLogger(__name__)


class Ticker:
    """Sets no timer while nothing depends on the time."""

    def __init__(self, rooms: Iterable[HostedRoom], kind: HostKind) -> None:
        self._rooms = rooms
        self._gap = _SOLVING_GAPS[kind]
        self._tick: asyncio.TimerHandle | None = None
        self._solving: asyncio.TimerHandle | None = None
        self._unsolved = deque[Position](maxlen=_MOST_UNSOLVED)
        self._failing: set[str] = set()

    def watch(self, room: HostedRoom) -> None:
        deck = None

        def on_change() -> None:
            nonlocal deck
            before, deck = deck, room.game.session.deck
            if deck and deck != before:
                positions = (room.game.view(seat).position for seat in room.game.session.posted)
                self._unsolved.extend(filter(None, positions))
            self._solve_when_quiet()
            if not self._tick and room.time.is_running:
                self._tick_soon()

        room.changed.listen(on_change)
        on_change()

    def stop(self) -> None:
        for timer in filter(None, (self._tick, self._solving)):
            timer.cancel()
        self._tick = self._solving = None

    def _tick_soon(self) -> None:
        loop = asyncio.get_running_loop()
        self._tick = loop.call_later(TICK_SECONDS, self._pass_time, loop.time())

    def _pass_time(self, since: float) -> None:
        seconds = asyncio.get_running_loop().time() - since
        running = [room for room in self._rooms if room.time.is_running]
        self._tick = None
        if running:
            self._tick_soon()
        for room in running:
            if seconds > _LONGEST_TICK:
                room.time.start_afresh()
                room.refresh()
                continue
            try:
                room.pass_time(seconds)
                self._failing.discard(room.code.room)
            except StorageError as error:
                if room.code.room not in self._failing:
                    self._failing.add(room.code.room)
                    _log.warning("Room %s cannot save: %s", room.code.room, error)

    def _solve_when_quiet(self) -> None:
        """Each change puts it off, so that a busy server answers its players first."""
        if self._solving:
            self._solving.cancel()
        if self._unsolved:
            self._solving = asyncio.get_running_loop().call_later(self._gap, self._solve_one)

    def _solve_one(self) -> None:
        self._solving = None
        both_advisers(self._unsolved.popleft())  # It remembers, so the last lock need not wait.
        self._solve_when_quiet()
