"""The list of checks. A library that the program loads late belongs on it."""

import asyncio
import sys
from collections.abc import Awaitable, Callable, Mapping
from pathlib import Path

from caribbean_desk.ui.shell.app import run_on_qt
from caribbean_desk.ui.shell.self_test import contents, libraries, playing
from caribbean_desk.ui.shell.self_test.bench import Bench, Wrong

Check = Callable[[Bench], Awaitable[str]]
"""Returns what it found, or raises."""
Report = Callable[[str, bool, str], None]
"""Takes a check's name, whether it passed, and what it found."""

CHECKS: Mapping[str, Check] = {
    "window": playing.window,
    "modules": contents.modules,
    "pictures": contents.pictures,
    "sounds": contents.sounds,
    "translations": contents.translations,
    "solo hand": playing.solo_hand,
    "screens": playing.screens,
    "charts": playing.charts,
    "room hand": playing.room_hand,
    "house edge": libraries.house_edge,
    "table files": libraries.table_files,
    "printing": libraries.printing,
    "addresses": libraries.addresses,
    "discovery": libraries.discovery,
    "routers": libraries.routers,
}

_PATIENCE_SECONDS = 120


def run_checks(checks: Mapping[str, Check], folder: Path, report: Report) -> list[str]:
    """Run every check, whatever the others find. Returns the names of those that failed."""

    async def run_all() -> list[str]:
        failed = []
        for number, (name, check) in enumerate(checks.items()):
            try:
                finding = await _run(check, Bench(folder / str(number)))
            except Exception as error:
                failed.append(name)
                report(name, False, _one_line(error))
            else:
                report(name, True, finding)
        return failed

    return run_on_qt(run_all)


async def _run(check: Check, bench: Bench) -> str:
    # Qt hands an error in a slot or in painting to this hook, and carries on.
    usual_hook, sys.excepthook = sys.excepthook, lambda _, error, __: bench.errors.append(error)
    try:
        async with asyncio.timeout(_PATIENCE_SECONDS):
            finding = await check(bench)
    finally:
        await bench.clear()
        sys.excepthook = usual_hook
    bench.raise_any_error()
    return finding


def _one_line(error: Exception) -> str:
    text = " ".join(str(error).split())
    return text if isinstance(error, Wrong) else f"{type(error).__name__} {text}".strip()
