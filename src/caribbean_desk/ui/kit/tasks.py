"""Background and delayed work on behalf of a widget."""

import asyncio
from collections.abc import Callable, Coroutine
from datetime import date
from typing import Any

from PySide6.QtCore import QObject, QTimer

from caribbean_desk.play.tasks import TaskSet

_LOOK_EVERY_MS = 20_000
"""For a new day. One timer set for midnight would stand still while the computer sleeps."""


class Tasks(TaskSet):
    def spawn(
        self, work: Coroutine[Any, Any, object], owner: QObject | None = None
    ) -> asyncio.Task[Any]:
        """Start work that is cancelled if its owner is deleted."""
        task = self.start(work)
        if owner is not None:
            link = owner.destroyed.connect(lambda: task.cancel())
            task.add_done_callback(lambda _: QObject.disconnect(link))
        return task


def delayed(owner: QObject, act: Callable[[], object], milliseconds: int = 0) -> QTimer:
    """A timer that acts once, this long after it was last started."""
    timer = QTimer(owner, singleShot=True, interval=milliseconds)
    timer.timeout.connect(act)
    return timer


def on_new_day(owner: QObject, act: Callable[[], object]) -> None:
    seen = date.today()

    def look() -> None:
        nonlocal seen
        if seen != (seen := date.today()):
            act()

    timer = QTimer(owner, interval=_LOOK_EVERY_MS)
    timer.timeout.connect(look)
    timer.start()
