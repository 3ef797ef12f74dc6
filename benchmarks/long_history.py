"""Statistics and the rating with half a million hands: first figures, longest stall and memory.

Each size is measured in a process of its own, so that one's memory does not hide another's.
"""

import asyncio
import os
import subprocess
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path
from statistics import median

import psutil
from PySide6.QtCore import QCoreApplication

from benchmarks import past_hands
from benchmarks.scale import sized
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.ui.history.screen import HistoryScreen
from caribbean_desk.ui.history.statistics.tabs import Topic
from caribbean_desk.ui.kit.window import Window
from caribbean_desk.ui.shared.rating import RatingPanel
from caribbean_desk.ui.shell import app
from caribbean_desk.ui.shell.program import Program
from engine.tables.table import CHARRON

SIZES = sized((50_000, 500_000), (100, 200))
_DISTINCT_HANDS, _RECORDED, _OPENINGS = sized((500, 5_000, 5), (10, 50, 2))
_MEBIBYTE = 1 << 20


def main() -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    if sys.argv[1:2] == ["--measure"]:
        app.run_on_qt(lambda: _measure(Path(sys.argv[2])))
        return
    played, firsts = past_hands.play(_DISTINCT_HANDS), []
    for size in SIZES:
        with tempfile.TemporaryDirectory() as folder:
            past_hands.save(Path(folder), played, _RECORDED)
            past_hands.repeat(Path(folder), size // _RECORDED)
            command = [sys.executable, "-m", "benchmarks.long_history", "--measure", folder]
            figures = map(float, subprocess.check_output(command).split())
            first, whole, stall, rating, peak, kept = figures
        firsts.append(first)
        print(
            f"{size:,} hands: first figures in {first:.0f} ms and all in {whole:.0f}; "
            f"longest stall {stall:.0f} ms, and {rating:.0f} for the rating (target 100); "
            f"{peak:.0f} MiB more at most (target 60); "
            f"{kept:.1f} MiB kept by each later opening"
        )
    print(
        f"First figures, the larger against the smaller: {firsts[1] / firsts[0]:.2f}× (target 2×)"
    )


async def _measure(folder: Path) -> None:
    window, process = Window(), psutil.Process()
    window.restore_place(b"")
    window.show()
    firsts, wholes, after, stall, peak = [], [], [], 0.0, 0
    rating = 0.0
    with closing(Store(folder)) as store:
        program = Program(store, window)
        program.navigator.play_solo(CHARRON)
        await asyncio.sleep(0.5)
        before = process.memory_info().rss
        for _ in range(_OPENINGS):
            began = turn = time.perf_counter()
            program.navigator.visit("history", "results")
            QCoreApplication.sendPostedEvents()
            window.repaint()
            firsts.append(time.perf_counter() - began)
            finished = False
            while not finished:
                finished = isinstance(window.top, HistoryScreen) and bool(
                    window.top.figures.statistics
                )
                await asyncio.sleep(0)
                stall, turn = max(stall, time.perf_counter() - turn), time.perf_counter()
                peak = max(peak, process.memory_info().rss - before)
            wholes.append(turn - began)
            assert isinstance(window.top, HistoryScreen)
            window.top.topic.choose(Topic.RATING)
            while not any(panel.rating for panel in window.findChildren(RatingPanel)):
                await asyncio.sleep(0)
                rating, turn = max(rating, time.perf_counter() - turn), time.perf_counter()
            window.pop()
            await asyncio.sleep(0.2)
            after.append(process.memory_info().rss)
        await program.close()
    kept = (after[-1] - after[0]) / (_OPENINGS - 1)
    milliseconds = (1000 * seconds for seconds in (median(firsts), median(wholes), stall, rating))
    print(*milliseconds, peak / _MEBIBYTE, kept / _MEBIBYTE)


if __name__ == "__main__":
    main()
