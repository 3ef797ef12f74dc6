"""Python collects cycles on whichever thread happens to allocate, but a Qt object must be
destroyed on its own. So, while the window lives, collecting is done here and nowhere else.
"""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QAbstractEventDispatcher, QObject

_YOUNG_OBJECTS = 700
_RATIO = 10
"""Collections of one generation for each of the next. Both figures are Python's own."""


@contextmanager
def collected_between_events() -> Iterator[None]:
    gc.disable()
    link = QAbstractEventDispatcher.instance().aboutToBlock.connect(_collect_if_due)
    try:
        yield
    finally:
        QObject.disconnect(link)
        gc.enable()


def _collect_if_due() -> None:
    young, middle, old = gc.get_count()
    if young > _YOUNG_OBJECTS:
        gc.collect(2 if old > _RATIO else 1 if middle > _RATIO else 0)
