"""A long history against an empty one: start-up, saving, opening its screens, export and size."""

import asyncio
import importlib
import os
import tempfile
import time
import tracemalloc
from collections import deque
from collections.abc import Callable
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from benchmarks import past_hands
from benchmarks.launch import at_table, paint_times
from benchmarks.screen import private_screen
from caribbean_desk.play.export import csv_lines
from caribbean_desk.play.solo import SoloSeat
from caribbean_desk.storage.store import SAVE_FILE, Store
from caribbean_desk.ui import app
from caribbean_desk.ui.desk import Desk
from caribbean_desk.ui.destinations import Destination
from caribbean_desk.ui.screens.statistics import StatisticsScreen
from caribbean_desk.ui.window import Window
from engine.actions import FOLD
from engine.commands import Lock, Post
from engine.tables import CHARRON, Bet

SIZES = (5_000, 50_000)
_DISTINCT_HANDS = 500
_HANDS_TIMED, _OPENINGS = 200, 5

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
        _print_ratios("Saving a hand's two moves", asyncio.run(_saves(folders)))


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


async def _saves(folders: Folders) -> dict[int, float]:
    seconds: dict[int, list[float]] = {size: [] for size in folders}
    with ExitStack() as stack:
        stores = {size: stack.enter_context(closing(Store(folders[size]))) for size in folders}
        decks = iter([deck for _, deck in past_hands.play(_HANDS_TIMED, seed=2)])
        seats = {size: SoloSeat(store, CHARRON, lambda: deck) for size, store in stores.items()}
        for seat in seats.values():
            stack.callback(seat.leave)
        while deck := next(decks, ()):
            for size, seat in seats.items():
                began = time.perf_counter()
                await seat.send(Post(Bet(1)))
                await seat.send(Lock(FOLD))
                seconds[size].append(time.perf_counter() - began)
    return {size: median(taken) for size, taken in seconds.items()}


async def _time_screens(folders: Folders) -> None:
    importlib.import_module("caribbean_desk.ui.statistics.report")
    for place, target in ((Destination.HISTORY, "≤ 200"), (Destination.STATISTICS, "≤ 500")):
        taken = {size: await _openings(folders[size], place) for size in SIZES}
        spelt = {size: f"{median(ms):.0f} (slowest {max(ms):.0f})" for size, ms in taken.items()}
        _print(f"{place.title} opens, ms", target, spelt.__getitem__)


async def _openings(folder: Path, place: Destination) -> list[float]:
    """Milliseconds from the key to the finished screen, painted."""
    window, taken = Window(), []
    window.restore_place(b"")
    window.show()
    with closing(Store(folder)) as store:
        desk = Desk(store, window)
        for _ in range(_OPENINGS):
            desk.play_solo(CHARRON)
            await asyncio.sleep(0.2)
            began = time.perf_counter()
            desk.visit(place)
            while isinstance(window.top, StatisticsScreen) and window.top.report is None:
                await asyncio.sleep(0)
            app.application().sendPostedEvents()
            window.repaint()
            taken.append((time.perf_counter() - began) * 1000)
        await desk.close()
    window.hide()
    return taken


if __name__ == "__main__":
    main()
