"""How long the table takes to paint a frame at 1920 × 1080, in software, on X11."""

import asyncio
import os
import random
import statistics
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject

from benchmarks.scale import sized
from benchmarks.screen import private_screen
from caribbean_desk.play.companions import first_companions
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.preferences import Speed
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from engine.deal.actions import RAISE
from engine.hands.cards import DECK, Cards
from engine.session.commands import Lock, Post
from engine.session.policy import shared
from engine.tables.table import CHARRON, Bet
from tools.local_room import LocalRoom
from tools.staging import press, sit_alone, staged_program, table_of, until

_SIZE = (1920, 1080)
_HANDS, _RESIZES = sized((12, 60), (1, 3))
_THINKING = sized(2, 0)
"""Seconds that a brisk player takes over each decision and each result."""


class FrameTimer(QObject):
    """Times each repaint of a window, from Qt's request to its pixels being handed to X."""

    def __init__(self, window: Window, is_moving: Callable[[], object]) -> None:
        super().__init__(window)
        self.milliseconds: dict[bool, list[float]] = {True: [], False: []}
        """By whether a deal or a reveal was under way."""
        self.processor: list[float] = []
        """The processor time of each such frame, which a busy computer disturbs far less."""
        self._is_moving = is_moving
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest:
            return False
        started, used = time.perf_counter(), time.thread_time()
        watched.event(event)
        self.milliseconds[bool(self._is_moving())].append((time.perf_counter() - started) * 1000)
        if self._is_moving():
            self.processor.append((time.thread_time() - used) * 1000)
        return True


async def _play(program: Program, name: str, hands: int, room: LocalRoom | None = None) -> None:
    table = table_of(program)
    await asyncio.sleep(1)
    timer, started = FrameTimer(program.window, lambda: table.presenter.moving), time.monotonic()
    for hand in range(hands):
        for command, keys in (
            (Post(Bet(1000)), ("A", "B", "Return")),
            (Lock(RAISE), ("5" if hand % 2 else "R", "Return")),
        ):
            if room:
                for friend in room.view.others:
                    room.play(friend.seat, command)
            await press(program, *keys)
            await until(lambda: not table.presenter.moving)
            await asyncio.sleep(_THINKING)
    program.window.removeEventFilter(timer)
    frames, others = timer.milliseconds[True], timer.milliseconds[False]
    slowest = statistics.quantiles(frames, n=100)[98]
    print(
        f"{name}: {hands} hands in {time.monotonic() - started:.0f} s, {len(frames)} frames, "
        f"median {statistics.median(frames):.1f} ms, 99 % within {slowest:.1f} ms (target 8), "
        f"or {statistics.quantiles(timer.processor, n=100)[98]:.1f} ms of processor time, "
        f"worst {max(frames):.0f} ms; worst repaint between animations {max(others):.0f} ms"
    )


async def _measure() -> None:
    shuffler = random.Random(4)

    def shuffle() -> Cards:
        return tuple(shuffler.sample(DECK, len(DECK)))

    async with staged_program(*_SIZE, Speed.NORMAL) as program:
        sit_alone(program, shuffle=shuffle)
        await _play(program, "Solo", _HANDS)
        program.navigator.sit(room := LocalRoom(program.store, CHARRON, shuffle=shuffle))
        await _play(program, "Six seats", _HANDS, room)
        policy = shared(6, tournament=True, companions=first_companions(5))
        program.navigator.sit(SoloSeat(program.store, CHARRON, shuffle, policy, "tournament"))
        await _play(program, "A tournament of six (target 240 s)", _HANDS)
        steps = []
        for step in range(1, _RESIZES + 1):
            started = time.perf_counter()
            program.window.resize(_SIZE[0] - 6 * step, _SIZE[1] - 3 * step)
            program.window.repaint()
            steps.append((time.perf_counter() - started) * 1000)
            await asyncio.sleep(0.016)
        print(
            f"A step of a resize: median {statistics.median(steps):.1f} ms, worst {max(steps):.0f}"
        )


def main() -> None:
    with private_screen(*_SIZE) as screen:
        os.environ.update(screen.environment)
        app.run_on_qt(_measure)
        app.application().shutdown()


if __name__ == "__main__":
    main()
