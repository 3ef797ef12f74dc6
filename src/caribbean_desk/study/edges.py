"""A table's house edge, counted in a child process and remembered."""

import asyncio
import hashlib
import os
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from msgspec.structs import replace

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.settings import Setting, Settings
from engine.advice.edge import Edge, house_edge
from engine.tables import Table

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

_POLL_SECONDS = 0.05  # A selector loop cannot watch a pipe on Windows.
_NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class CountFailed(Exception):
    """The child process gave no answer. The message is one line and names the cause."""


def remembered_edge(settings: Settings, table: Table) -> Edge | None:
    return settings[_setting(table)]


async def compute_edge(
    settings: Settings, table: Table, on_progress: Callable[[float], None]
) -> Edge:
    """Count the edge and remember it. Cancelling this ends the child."""
    # Importing multiprocessing and starting a process would each hold up the loop.
    starting = asyncio.get_running_loop().run_in_executor(None, _start, table)
    try:
        _, pipe = await asyncio.shield(starting)
        edge = await _answer(pipe, on_progress)
    finally:
        starting.add_done_callback(_stop)
    settings[_setting(table)] = edge
    return edge


def use_one_thread() -> None:
    """Call this before numpy loads. On a busy computer its threads mostly wait for each other."""
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))


def _setting(table: Table) -> Setting[Edge | None]:
    rules = encode(replace(table, name="", smallest_ante=1))
    return Setting(f"edge/{hashlib.sha256(rules).hexdigest()[:32]}", Edge | None, None)


def _start(table: Table) -> "tuple[BaseProcess, Connection[Any, Any]]":
    import multiprocessing

    context = multiprocessing.get_context("spawn")
    try:
        ours, theirs = context.Pipe()
        with theirs:
            child = context.Process(target=_count, args=(table, theirs), daemon=True)
            child.start()
    except OSError as error:
        raise CountFailed(f"the count could not start: {error.strerror}") from error
    return child, ours


def _stop(starting: "asyncio.Future[tuple[BaseProcess, Connection[Any, Any]]]") -> None:
    if not starting.cancelled() and not starting.exception():
        child, pipe = starting.result()
        child.kill()
        pipe.close()
        threading.Thread(target=child.join, daemon=True).start()


async def _answer(pipe: "Connection[Any, Any]", on_progress: Callable[[float], None]) -> Edge:
    while True:
        try:
            message = pipe.recv() if pipe.poll() else None
        except (EOFError, OSError):
            raise CountFailed("the count stopped before it was finished") from None
        match message:
            case Edge():
                return message
            case str():
                raise CountFailed(f"the count failed: {message}")
            case float():
                on_progress(message)
            case None:
                await asyncio.sleep(_POLL_SECONDS)


def _count(table: Table, pipe: "Connection[Any, Any]") -> None:
    """The child. If the parent is gone, its next report of progress fails and ends it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    use_one_thread()
    _lower_priority()
    with pipe, suppress(OSError):
        try:
            pipe.send(house_edge(table, pipe.send))
        except Exception as error:
            pipe.send(" ".join(f"{type(error).__name__} {error}".split()))


def _lower_priority() -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
