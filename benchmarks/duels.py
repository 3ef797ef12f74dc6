"""What a duel's hands cost to choose, its frames, and how often each companion beats each other."""

import asyncio
import os
import statistics
import time
from collections import defaultdict
from functools import partial
from itertools import pairwise
from operator import eq, gt

import treys

from benchmarks.frames import FrameTimer
from benchmarks.scale import sized
from benchmarks.screen import private_screen
from benchmarks.solver import _baseline, _seconds
from caribbean_desk.play.companions import companions, first_companions
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.ui.preferences import Speed
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.table.duel.presenter import DuelStep
from caribbean_desk.ui.table.duel.screen import DuelScreen
from engine.advice.exact import exact
from engine.advice.review import is_mistake
from engine.practice import DUEL_POINTS
from engine.practice.selection import duel_hands
from engine.session.policy import shared
from engine.tables.table import CHARRON, CLASSIC, Table
from tools.staging import press, staged_program, until

_DUELS, _HANDS = sized((400, 12), (2, 2))
_SIZE = (1920, 1080)


def _round_robin(table: Table, baseline: float) -> None:
    scores, times = defaultdict[str, list[int]](list), []
    for seed in range(_DUELS):
        times.append(_seconds(partial(duel_hands, table, seed)) / baseline)
        hands = [(hand, exact(hand)) for hand in duel_hands(table, seed)]
        for name, companion in companions().items():
            style = companion.style
            missed = (is_mistake(best.cost(style.action(at)), at.bet.ante) for at, best in hands)
            scores[name].append(
                sum(n for n, miss in zip(DUEL_POINTS, missed, strict=True) if not miss)
            )
    print(
        f"{table.name}: twelve hands take {statistics.fmean(times):.1f}x the baseline, "
        f"and at worst {max(times):.1f}x (target 5x). Of {_DUELS} duels, per cent won/level:"
    )
    order = sorted(scores, key=lambda name: sum(scores[name]))
    print(f"{'':16}" + "".join(f"{name:>9}" for name in order))
    for name in order:
        shares = (
            [100 * sum(map(test, scores[name], scores[other])) / _DUELS for test in (gt, eq)]
            for other in order
        )
        cells = "".join(f"{f'{won:.0f}/{level:.0f}':>9}" for won, level in shares)
        print(f"{name:8}{statistics.fmean(scores[name]):5.1f}   {cells}")


async def _watch_frames() -> None:
    async with staged_program(*_SIZE, Speed.NORMAL) as program:
        policy = shared(6, duel=True, companions=first_companions(5))
        program.navigator.sit(SoloSeat(program.store, CHARRON, policy=policy, game_id="duel"))
        screen = program.window.top
        assert isinstance(screen, DuelScreen)
        await asyncio.sleep(1)
        timer, ticks, began = FrameTimer(program.window, lambda: True), [], time.monotonic()

        async def tick() -> None:
            while True:
                ticks.append(time.perf_counter())
                await asyncio.sleep(0.002)

        ticking = asyncio.create_task(tick())
        for _ in range(_HANDS):
            await press(program, "Return")
            await asyncio.sleep(1)
            await press(program, "R")
            await until(lambda: screen.presenter.step is DuelStep.VERDICT)
            await asyncio.sleep(1.5)
        ticking.cancel()
        frames = timer.milliseconds[True]
        print(
            f"A duel of six, in {time.monotonic() - began:.0f} s: 99 % of {len(frames)} frames "
            f"within {statistics.quantiles(frames, n=100)[98]:.1f} ms. The window's longest pause, "
            f"a key's work included, is {1000 * max(b - a for a, b in pairwise(ticks)):.0f} ms."
        )


def main() -> None:
    rank_all = partial(_baseline, treys.Evaluator())
    baseline = statistics.fmean(_seconds(rank_all) for _ in range(sized(10, 1)))
    print(f"Baseline: {1000 * baseline:.0f} ms")
    for table in (CHARRON, CLASSIC):
        _round_robin(table, baseline)
    with private_screen(*_SIZE) as screen:
        os.environ.update(screen.environment)
        app.run_on_qt(_watch_frames)
        app.application().shutdown()


if __name__ == "__main__":
    main()
