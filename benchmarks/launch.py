"""Start-up time, memory and idleness, against a bare window, the floor and the last release."""

import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import psutil

from benchmarks.scale import sized
from benchmarks.screen import Screen, private_screen
from caribbean_desk.speaker import LINGER_SECONDS
from tools.release import unpack_release

BARE = [sys.executable, "-m", "benchmarks.bare_window"]
FLOOR = [sys.executable, "-m", "benchmarks.launch_floor"]
GAME = [sys.executable, "-m", "caribbean_desk"]

_PROBE = (640, 420)
_RUNS = sized(15, 1)
_SETTLING, _IDLE = sized((6, 5), (1, 1))
_SOUND_OPEN = sized(LINGER_SECONDS, 0)
_RELEASE = "3.0.0"
_PATIENCE = 60


def at_table(folder: Path, program: Sequence[str] = GAME) -> list[str]:
    return [*program, "--table", "charron", "--data-dir", str(folder)]


@contextmanager
def launched(screen: Screen, command: Sequence[str]) -> Iterator[tuple[psutil.Process, float]]:
    """The process, and the seconds from its start until its window's pixels were on screen."""
    while screen.is_lit(*_PROBE):
        time.sleep(0.01)
    started = time.perf_counter()
    with subprocess.Popen(command, env=screen.environment) as process:
        try:
            while not screen.is_lit(*_PROBE):
                if process.poll() is not None or time.perf_counter() - started > _PATIENCE:
                    raise RuntimeError(f"{command} painted nothing")
                time.sleep(0.001)
            yield psutil.Process(process.pid), time.perf_counter() - started
        finally:
            process.kill()


def paint_times(screen: Screen, *commands: Sequence[str], runs: int = _RUNS) -> list[float]:
    """Each command's median. They take turns, so that a busy moment hurts them all alike."""
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(runs + 1):
        for command, taken in zip(commands, times, strict=True):
            with launched(screen, command) as (_process, seconds):
                taken.append(seconds)
    return [statistics.median(taken[1:]) for taken in times]  # The first run warms the caches.


def _memory_and_idleness(
    screen: Screen, command: Sequence[str], *keys: str, quiet: float = 0
) -> tuple[int, int, float]:
    """Its resident bytes, the bytes that its children add, and all their idle processor time."""
    with launched(screen, command) as (process, _):
        screen.xdotool("mousemove", "20", "300", "sleep", "0.5")
        for key in keys:
            screen.xdotool("key", key, "sleep", "1.5")
        time.sleep(_SETTLING + quiet)
        children = process.children()
        before = _processor_time(process, *children)
        time.sleep(_IDLE)
        added = sum(child.memory_full_info().uss for child in children)
        return process.memory_info().rss, added, _processor_time(process, *children) - before


def _processor_time(*processes: psutil.Process) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)


def main() -> None:
    hand = "a", "Return", "r", "Return"
    with private_screen() as screen, tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        source = unpack_release(folder / "source", _RELEASE)["PYTHONPATH"]
        empty, played = at_table(folder / "empty"), at_table(folder / "played")
        released = at_table(folder / "released", ["env", f"PYTHONPATH={source}", *GAME])
        bare_memory, *_ = _memory_and_idleness(screen, BARE)
        memory, sound, busy = _memory_and_idleness(screen, played, *hand, quiet=_SOUND_OPEN)
        old_memory, old_sound, _ = _memory_and_idleness(screen, released, *hand)
        bare, floor, old, *ours = paint_times(
            screen, BARE, [*FLOOR, str(folder / "floor")], released, empty, played
        )
    print(f"A bare window paints in {bare * 1000:.0f} ms, with {bare_memory / 2**20:.0f} MiB")
    print(f"The floor paints in {floor * 1000:.0f} ms: {floor / bare:.2f}× that")
    for what, seconds in zip(("An empty table", "A table with a result"), ours, strict=True):
        ratios = f"{seconds / bare:.2f}× a bare window, {seconds / floor:.2f}× the floor"
        print(f"{what} paints in {seconds * 1000:.0f} ms: {ratios}")
    print(f"In {_RELEASE} that takes {old * 1000:.0f} ms: ours is {ours[1] / old:.2f}× (target 1×)")
    print(
        f"After a hand: {memory / 2**20:.0f} MiB, and {sound / 2**20:.0f} in the sound's process: "
        f"{(memory + sound) / bare_memory:.2f}× a bare window (target 1.8×), "
        f"{(memory + sound) / (old_memory + old_sound):.2f}× {_RELEASE} (target 1×)"
    )
    print(f"CPU time in {_IDLE} idle seconds: {busy * 1000:.0f} ms (target 0)")


if __name__ == "__main__":
    main()
