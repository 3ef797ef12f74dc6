"""From one player's key to the other's repainted table, between two processes on loopback."""

import asyncio
import multiprocessing
import os
import statistics
import time
from itertools import product
from multiprocessing.connection import Connection
from typing import Any

from PySide6.QtCore import QEvent, QObject

from benchmarks.screen import private_screen
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from engine.tables import CLASSIC
from tools.staging import press, staged_program, table_of

_HANDS = 40
_SIZE = (1280, 760)
_THINKING = 0.06
_UNTIL = {Speed.NORMAL: "to its first frame", Speed.OFF: "to its end with animation off"}


class PaintReporter(QObject):
    """Once armed, sends the time at which the first repaint after the seat's change ended."""

    def __init__(self, program: Program, pipe: "Connection[Any, Any]") -> None:
        super().__init__(program.window)
        self.armed = self._changed = False
        self._pipe = pipe
        table_of(program).seat.changed.listen(self._seat_changed)
        program.window.installEventFilter(self)

    def _seat_changed(self) -> None:
        self._changed = self.armed

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() != QEvent.Type.UpdateRequest or not self._changed:
            return False
        watched.event(event)
        self.armed = self._changed = False
        self._pipe.send(time.monotonic())
        return True


async def _player(pipe: "Connection[Any, Any]", invite: str | None) -> None:
    async with staged_program(*_SIZE) as program:
        if invite:
            await program.rooms.join(invite, "Guest", "")
            pipe.send("seated")
        else:
            seat = await program.rooms.host(CLASSIC, "Host", bind="127.0.0.1")
            pipe.send(str(seat.invitation.invite))
        reporter = None
        while keys := await asyncio.to_thread(pipe.recv):
            reporter = reporter or PaintReporter(program, pipe)
            if isinstance(keys, Speed):
                program.store.settings[SPEED] = keys
                continue
            await asyncio.sleep(_THINKING)  # The last move's answer is not the change awaited.
            table_of(program).presenter.finish()
            if keys == "watch":
                reporter.armed = True
                pipe.send("watching")
                continue
            await press(program, *keys[:-1])
            await asyncio.sleep(_THINKING)
            pipe.send(time.monotonic())
            await press(program, keys[-1])


def _run_player(pipe: "Connection[Any, Any]", invite: str | None, environment: Any) -> None:
    os.environ.update(environment)
    app.run_on_qt(lambda: _player(pipe, invite))


def main() -> None:
    context = multiprocessing.get_context("spawn")
    delays: dict[str, list[float]] = {}
    with private_screen(*_SIZE) as one, private_screen(*_SIZE) as other:
        pipes, processes, invite = [], [], None
        for screen in (one, other):
            ours, theirs = context.Pipe()
            arguments = (theirs, invite, dict(screen.environment))
            processes.append(context.Process(target=_run_player, args=arguments, daemon=True))
            processes[-1].start()
            theirs.close()
            pipes.append(ours)
            invite = ours.recv()
        time.sleep(1)
        turns = {
            "A post": ("1", "A", "Return"),
            "The post that deals": ("1", "A", "Return"),
            "A lock": ("R",),
            "The lock that settles": ("R",),
        }
        for speed, hand in product((Speed.NORMAL, Speed.OFF), range(_HANDS)):
            for pipe in pipes:
                pipe.send(speed)
            for turn, (name, keys) in enumerate(turns.items()):
                actor, watcher = pipes if (hand + turn) % 2 else reversed(pipes)
                watcher.send("watch")
                watcher.recv()
                actor.send(keys)
                pressed = actor.recv()
                delays.setdefault(f"{name}, {_UNTIL[speed]}", []).append(
                    (watcher.recv() - pressed) * 1000
                )
        for pipe, process in zip(pipes, processes, strict=True):
            pipe.send(None)
            process.join()
    for name, taken in delays.items():
        print(
            f"{name}: median {statistics.median(taken):.1f} ms (target 20), "
            f"90 % within {statistics.quantiles(taken, n=10)[8]:.1f}"
        )


if __name__ == "__main__":
    main()
