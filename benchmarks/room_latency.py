"""From one player's key to the friends' repainted tables, each window a process, on loopback.

At a table of six, four seats are scripts: six windows on a few cores would measure the machine.
"""

import asyncio
import multiprocessing
import os
import random
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from itertools import product
from multiprocessing.connection import Connection
from operator import sub
from statistics import median
from typing import Any, TypeAlias

from PySide6.QtCore import QEvent, QObject

from benchmarks.scale import sized
from benchmarks.screen import private_screen
from benchmarks.servers import ScriptedPlayer
from caribbean_desk.play.seat import Seat
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.ui.preferences import SPEED, Speed
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from engine.chips import CHIP
from engine.deal.actions import RAISE
from engine.session.commands import Lock, Post
from engine.session.policy import shared
from engine.tables.table import CLASSIC, Bet
from tools.staging import press, staged_program, table_of, until

_HANDS = sized(10, 2)
_SIZE = (1280, 760)
_THINKING = 0.06
_UNTIL = {Speed.NORMAL: "to its first frame", Speed.OFF: "to its end with animation off"}

Pipe: TypeAlias = "Connection[Any, Any]"


class PaintReporter(QObject):
    """Once armed, sends the time at which the first repaint after the seat's change ended."""

    def __init__(self, program: Program, pipe: Pipe) -> None:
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
        self._pipe.send((time.monotonic(), time.thread_time()))
        return True


async def _window(pipe: Pipe, invite: str | None, seats: int) -> None:
    async with staged_program(*_SIZE) as program:
        if invite:
            await program.rooms.join(invite, "Guest", "")
        else:
            hosted = await program.rooms.host(
                CLASSIC, "Host", bind="127.0.0.1", policy=shared(seats)
            )
            invite = str(hosted.invite)
        pipe.send(invite)
        reporter = None
        while order := await asyncio.to_thread(pipe.recv):
            reporter = reporter or PaintReporter(program, pipe)
            table = table_of(program)
            if isinstance(order, Speed):
                program.store.settings[SPEED] = order
            elif order == "move":
                await until(partial(_has_a_move, table.seat))
                await table.seat.send(Lock(RAISE) if table.seat.view.may_lock else Post(Bet(CHIP)))
                pipe.send(None)
            else:
                await asyncio.sleep(_THINKING)  # The last move's answer is not the change awaited.
                table.presenter.finish()
                await (_watch(reporter, pipe) if order == "watch" else _press(program, pipe))


def _has_a_move(seat: Seat) -> bool:
    return seat.view.may_post or seat.view.may_lock


async def _watch(reporter: PaintReporter, pipe: Pipe) -> None:
    await asyncio.sleep(_THINKING)
    reporter.armed = True
    pipe.send(time.thread_time())


async def _press(program: Program, pipe: Pipe) -> None:
    *first, last = ("R",) if table_of(program).seat.view.may_lock else ("1", "A", "Return")
    await press(program, *first)
    await asyncio.sleep(_THINKING)
    pipe.send(time.monotonic())
    await press(program, last)


async def _script(pipe: Pipe, invite: str) -> None:
    player, tasks = await ScriptedPlayer.join(Invite.parse(invite)), TaskSet()
    tasks.start(player.listen())
    pipe.send(invite)
    while await asyncio.to_thread(pipe.recv):
        await player.wait_for_a_move()
        await player.play(random.Random())
        pipe.send(None)
    await tasks.close()
    await player.client.close()


def _run_player(pipe: Pipe, invite: str, seats: int, environment: Any) -> None:
    if environment:
        os.environ.update(environment)
        app.run_on_qt(lambda: _window(pipe, invite, seats))
    else:
        os.nice(19)  # A friend's computer would take nothing from the others'.
        asyncio.run(_script(pipe, invite))


@contextmanager
def _table(seats: int, windows: int) -> Iterator[list[Pipe]]:
    """The windows come first, and the host's first of all."""
    context, pipes, invite = multiprocessing.get_context("spawn"), [], ""
    with ExitStack() as stack:
        for seat in range(seats):
            screen = stack.enter_context(private_screen(*_SIZE)) if seat < windows else None
            ours, theirs = context.Pipe()
            arguments = (theirs, invite, seats, screen and dict(screen.environment))
            process = context.Process(target=_run_player, args=arguments, daemon=True)
            process.start()
            theirs.close()
            stack.callback(process.join, 10)
            stack.callback(ours.send, None)
            pipes.append(ours)
            invite = _answer(ours)
        time.sleep(1)
        yield pipes


def _answer(pipe: Pipe) -> Any:
    if not pipe.poll(60):
        raise TimeoutError("a player did not answer")
    return pipe.recv()


def _time_a_key(actor: Pipe, windows: list[Pipe]) -> tuple[float, float]:
    """Milliseconds until the last of the others has painted, and the most processor time used."""
    watchers = [pipe for pipe in windows if pipe is not actor]
    for pipe in watchers:
        pipe.send("watch")
    before = [_answer(pipe) for pipe in watchers]
    actor.send("press")
    pressed = _answer(actor)
    painted, after = zip(*map(_answer, watchers), strict=True)
    return (max(painted) - pressed) * 1000, max(map(sub, after, before)) * 1000


def _measure(seats: int, windows: int) -> None:
    samples = defaultdict(list)
    with _table(seats, windows) as pipes:
        for speed, hand in product((Speed.NORMAL, Speed.OFF), range(_HANDS)):
            for pipe in pipes[:windows]:
                pipe.send(speed)
            last = pipes[hand % windows]
            for turn, actor in enumerate([*(pipe for pipe in pipes if pipe is not last), last] * 2):
                if move := {
                    seats - 1: "The post that deals",
                    2 * seats - 1: "The lock that settles",
                }.get(turn):
                    name = f"{move}, {_UNTIL[speed]}"
                    samples[name].append(_time_a_key(actor, pipes[:windows]))
                else:
                    actor.send("move")
                    _answer(actor)
    print(f"{seats} seats, {windows} of them windows")
    for name, taken in samples.items():
        delays, used = zip(*taken, strict=True)
        print(
            f"  {name}: median {median(delays):.1f} ms (target 20), slowest {max(delays):.1f}; "
            f"a friend's processor time {median(used):.1f}",
            flush=True,
        )


def main() -> None:
    for seats in (2, 6):
        _measure(seats, windows=2)


if __name__ == "__main__":
    main()
