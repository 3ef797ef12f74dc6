"""A long history against an empty one: start-up, saving, opening its screens, export and size."""

import asyncio
import os
import tempfile
import time
import tracemalloc
from collections import defaultdict, deque
from collections.abc import Callable
from contextlib import ExitStack, closing
from itertools import product
from pathlib import Path
from statistics import median

from PySide6.QtCore import QCoreApplication

from benchmarks import past_hands
from benchmarks.launch import at_table, paint_times
from benchmarks.scale import sized
from benchmarks.screen import private_screen
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.data_folder.store import SAVE_FILE, Store
from caribbean_desk.study.export import csv_lines
from caribbean_desk.ui.history.screen import HistoryScreen
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from engine.deal.actions import FOLD
from engine.session.commands import Command, Lock, Post
from engine.tables.table import CHARRON, Bet

SIZES = sized((5_000, 50_000), (20, 40))
_DISTINCT_HANDS = sized(500, 10)
_HANDS_TIMED, _OPENINGS = sized((400, 5), (3, 1))

Folders = dict[int, Path]
"""By how many hands they hold."""


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as scratch:
        solo = past_hands.play(_DISTINCT_HANDS)
        folders = {size: Path(scratch, str(size)) for size in (0, *SIZES)}
        for size, folder in folders.items():
            past_hands.save(folder, solo, size)
        room = Path(scratch, "room")
        past_hands.save(room, past_hands.play(_DISTINCT_HANDS, seats=2), SIZES[0])
        _print("Bytes a solo hand", "< 1,024", lambda size: f"{_bytes(folders[size]) / size:.0f}")
        print(f"Bytes a room hand: {_bytes(room) / SIZES[0]:.0f} (target < 1,024)")
        _print("Export, peak KiB", "constant", lambda size: f"{_export_peak(folders[size]):.0f}")
        app.run_on_qt(lambda: _time_screens(folders))
        _print_ratios("Start-up", _start_ups(folders))
        asyncio.run(_time_moves(folders))


def _print(name: str, target: str, figure: Callable[[int], str]) -> None:
    figures = ", ".join(f"{figure(size)} with {size:,} hands" for size in SIZES)
    print(f"{name}: {figures} (target {target})", flush=True)


def _print_ratios(name: str, seconds: dict[int, float]) -> None:
    title = f"{name}, against an empty file's {seconds[0] * 1000:.1f} ms"
    _print(title, "≤ 1.1×", lambda size: f"{seconds[size] / seconds[0]:.2f}×")


def _bytes(folder: Path) -> int:
    return (folder / SAVE_FILE).stat().st_size


def _export_peak(folder: Path) -> float:
    """Of Python's heap. SQLite's own cache of pages has a fixed size."""
    with closing(Store(folder)) as store:
        tracemalloc.start()
        deque(csv_lines(store.history.hands()), maxlen=0)
        _, peak = tracemalloc.get_traced_memory()
        tracemalloc.stop()
    return peak / 1024


def _start_ups(folders: Folders) -> dict[int, float]:
    with private_screen() as screen:
        times = paint_times(screen, *map(at_table, folders.values()))
    return dict(zip(folders, times, strict=True))


async def _time_moves(folders: Folders) -> None:
    moves: dict[str, Command] = {"Saving a bet": Post(Bet(1)), "Saving a decision": Lock(FOLD)}
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)
    with ExitStack() as stack:
        seats = {}
        for size, folder in folders.items():
            seats[size] = SoloSeat(stack.enter_context(closing(Store(folder))), CHARRON)
            stack.callback(seats[size].leave)
        for _, name, size in product(range(_HANDS_TIMED), moves, seats):
            began = time.perf_counter()
            await seats[size].send(moves[name])
            seconds[name, size].append(time.perf_counter() - began)
    for name in moves:
        _print_ratios(name, {size: median(seconds[name, size]) for size in folders})


async def _time_screens(folders: Folders) -> None:
    for place, target in (("history", "≤ 200"), ("statistics", "≤ 500")):
        taken = {size: await _openings(folders[size], place) for size in SIZES}
        _print(f"{place.title()} opens, ms", target, taken.__getitem__)


async def _openings(folder: Path, place: str) -> str:
    """Milliseconds from the key to the painted screen. CPU time is fairer on a busy machine."""
    window, waited, worked = Window(), [], []
    window.restore_place(b"")
    window.show()
    with closing(Store(folder)) as store:
        program = Program(store, window)
        for _ in range(_OPENINGS):
            program.navigator.play_solo(CHARRON)
            await asyncio.sleep(0.2)
            began, began_working = time.perf_counter(), time.process_time()
            program.navigator.visit("history", "results" if place == "statistics" else "")
            while (
                isinstance(top := window.top, HistoryScreen)
                and top.topic.value
                and not top.figures.statistics
            ):
                await asyncio.sleep(0)
            QCoreApplication.sendPostedEvents()
            window.repaint()
            waited.append((time.perf_counter() - began) * 1000)
            worked.append((time.process_time() - began_working) * 1000)
        await program.close()
    window.hide()
    return f"{median(waited):.0f} (CPU {median(worked):.0f}, at most {max(worked):.0f})"


if __name__ == "__main__":
    main()
