"""Work that goes on in the background until it is done or the lobby closes."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

T = TypeVar("T")


class Chores:
    def __init__(self) -> None:
        self._tasks: set[asyncio.Task[Any]] = set()
        self._tidying: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    def finish(self, tidying: Coroutine[Any, Any, None]) -> None:
        """Start something short that closing waits for and does not cancel."""
        task = self.start(tidying)
        self._tidying.add(task)
        task.add_done_callback(self._tidying.discard)

    async def close(self) -> None:
        for task in self._tasks - self._tidying:
            if not task.cancelling():  # A second time would cut its tidying short.
                task.cancel()
        while self._tasks:
            await asyncio.wait(self._tasks)
