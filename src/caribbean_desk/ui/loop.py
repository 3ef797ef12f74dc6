"""asyncio's event loop, on Qt's."""

import asyncio
from collections.abc import Coroutine
from typing import Any, TypeVar

import qasync
from PySide6.QtWidgets import QApplication

T = TypeVar("T")


class Stopped(Exception):
    """Qt stopped the loop under its work, as it does when the screen goes away."""


class _Loop(qasync.QSelectorEventLoop):  # type: ignore[misc]
    """The selector loop, on Windows too: the other stops listening after one failed accept.

    From Python 3.15 asyncio passes these two a `context`, which qasync does not take. We keep no
    context variables, so it is dropped.
    """

    def _add_reader(self, *arguments: object, context: object = None) -> None:
        super()._add_reader(*arguments)

    def _add_writer(self, *arguments: object, context: object = None) -> None:
        super()._add_writer(*arguments)


def run_to_the_end(app: QApplication, work: Coroutine[Any, Any, T]) -> T:
    runner = asyncio.Runner(loop_factory=lambda: _Loop(app))
    task = runner.get_loop().create_task(work)
    try:
        with runner:
            return runner.run(asyncio.wait_for(task, None))
    except RuntimeError:
        if task.done() and not task.cancelled():
            raise
        raise Stopped from None
