"""Background work that is kept alive until it ends, and whose failure is never silent."""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar

T = TypeVar("T")

_log = logging.getLogger(__name__)


def _log_failure(error: BaseException) -> None:
    _log.error("A background task failed", exc_info=error)


class TaskSet:
    def __init__(self, on_failure: Callable[[BaseException], object] = _log_failure) -> None:
        self._on_failure = on_failure
        self._tasks: set[asyncio.Task[Any]] = set()
        self._cleanups: set[asyncio.Task[Any]] = set()

    def __len__(self) -> int:
        return len(self._tasks)

    def start(self, work: Coroutine[Any, Any, object]) -> asyncio.Task[Any]:
        task = self._keep(work)
        task.add_done_callback(self._report)
        return task

    async def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Await work that `close` must be able to cancel. Its failure goes to the caller."""
        return await self._keep(work)

    def finish(self, cleanup: Coroutine[Any, Any, object]) -> None:
        """Start something short that `close` waits for and does not cancel."""
        self._cleanups.add(self.start(cleanup))

    def cancel(self) -> None:
        for task in self._tasks - self._cleanups:
            if not task.cancelling():  # Cancelling twice would interrupt its `finally`.
                task.cancel()

    async def close(self) -> None:
        self.cancel()
        while self._tasks:
            await asyncio.wait(self._tasks)

    def _keep(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(self._cleanups.discard)
        return task

    def _report(self, task: asyncio.Task[Any]) -> None:
        if not task.cancelled() and (error := task.exception()):
            self._on_failure(error)
