"""Keys typed while a command is on its way."""

import time
from collections.abc import Callable

_TYPE_AHEAD_SECONDS = 1.0


class TypeAhead:
    """It presses them once the command is answered, unless that took long enough to surprise."""

    def __init__(self, press: Callable[[str], object]) -> None:
        self._press = press
        self._keys: list[tuple[str, float]] = []

    def keep(self, key: str) -> None:
        self._keys.append((key, time.monotonic()))

    def replay(self) -> None:
        typed, self._keys = self._keys, []
        for key, when in typed:
            if time.monotonic() - when < _TYPE_AHEAD_SECONDS:
                self._press(key)
