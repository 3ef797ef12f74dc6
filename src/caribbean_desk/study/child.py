"""Long counts in a child process. In a thread they would hold the interpreter and stall frames."""

import asyncio
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from typing import TYPE_CHECKING, Any, TypeVar

from engine.advice.counts import Report, unwatched

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

R = TypeVar("R")

NICENESS = 10
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000
_THREAD_LIMITS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")


class CountFailed(Exception):
    """The child process gave no answer. The message is one line and names the cause."""


class Child:
    """Runs functions one at a time, in a process that lasts from the first until `close`.

    A call that is cancelled while it waits its turn is never run. A child that dies is replaced.
    """

    def __init__(self) -> None:
        # Starting a process and waiting for it would each hold up the loop, so a thread does both.
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._starting = threading.Lock()
        self._running: tuple[BaseProcess, Connection[Any, Any]] | None = None
        self._closed = False

    async def run(
        self, work: Callable[..., R], *args: object, on_progress: Report = unwatched
    ) -> R:
        """`work` is called with `args` and a `Report`. The child imports it by name."""
        loop, listening = asyncio.get_running_loop(), True

        def tell(share: float) -> None:
            if listening:
                on_progress(share)

        def report(share: float) -> None:
            if listening:
                loop.call_soon_threadsafe(tell, share)

        try:
            answer: R = await loop.run_in_executor(self._thread, self._call, work, args, report)
        finally:
            listening = False
        return answer

    def close(self) -> None:
        """End the child at once, whatever it is doing."""
        if self._closed:
            return
        with self._starting:
            self._closed = True
            if self._running:
                self._running[0].kill()
        self._thread.submit(self._end_process)
        self._thread.shutdown(wait=False)

    def _call(self, work: object, args: object, report: Report) -> Any:
        try:
            pipe = self._pipe()
            pipe.send((work, args))
            while isinstance(message := pipe.recv(), float):
                report(message)
        except (EOFError, OSError):
            self._end_process()
            raise CountFailed("the count stopped before it was finished") from None
        if isinstance(message, str):
            raise CountFailed(f"the count failed: {message}")
        return message[0]

    def _pipe(self) -> "Connection[Any, Any]":
        import multiprocessing

        with self._starting:
            if self._closed:
                raise EOFError
            if not self._running:
                context = multiprocessing.get_context("spawn")
                try:
                    ours, theirs = context.Pipe()
                    with theirs:
                        args = (theirs, NICENESS)
                        process = context.Process(target=_serve, args=args, daemon=True)
                        process.start()
                except OSError as error:
                    raise CountFailed(f"the count could not start: {error.strerror}") from error
                self._running = process, ours
            return self._running[1]

    def _end_process(self) -> None:
        with self._starting:
            running, self._running = self._running, None
        if running:
            process, pipe = running
            process.kill()
            process.join()
            pipe.close()


async def in_child(work: Callable[..., R], *args: object, on_progress: Report = unwatched) -> R:
    """In a process of its own, which cancelling ends."""
    with closing(Child()) as child:
        return await child.run(work, *args, on_progress=on_progress)


def use_one_thread() -> None:
    """Call this before numpy loads. On a busy computer its threads mostly wait for each other."""
    os.environ.update(dict.fromkeys(_THREAD_LIMITS, "1"))


def _serve(pipe: "Connection[Any, Any]", niceness: int) -> None:
    """The child. It sends progress as a float, a failure as text, and an answer in a tuple.

    If the parent is gone, the next use of the pipe fails and ends it.
    """
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the parent to act on.
    use_one_thread()
    _lower_priority(niceness)
    with pipe, suppress(EOFError, OSError):
        while True:
            work, args = pipe.recv()
            try:
                pipe.send((work(*args, lambda share: pipe.send(float(share))),))
            except Exception as error:
                pipe.send(" ".join(f"{type(error).__name__} {error}".split()))


def _lower_priority(niceness: int) -> None:
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        with suppress(OSError):
            os.nice(niceness)
