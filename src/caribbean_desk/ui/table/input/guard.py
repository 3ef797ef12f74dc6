"""Keeps input that was meant for one phase of a hand from acting in the next.

A letter belongs to one phase, so it is deliberate. Enter, a digit and a click change their
meaning with the phase: a second click on Lock, or a second Enter, would deal over the result.
"""

import math
import time
from collections.abc import Callable, Hashable

from PySide6.QtCore import QEvent, QObject, QPointF
from PySide6.QtGui import QKeyEvent, QMouseEvent

from caribbean_desk.ui.kit.keys import key_name
from caribbean_desk.ui.kit.theme import px

PAUSE_SECONDS = 0.8
"""How long a new phase must have been on screen before it takes doubtful input."""

_SAME_PLACE = 30
_PRESSES = (QEvent.Type.MouseButtonPress, QEvent.Type.MouseButtonDblClick)


class InputGuard(QObject):
    """An event filter for whatever can stake chips or clear a result."""

    def __init__(self, hurry: Callable[[], None], parent: QObject) -> None:
        """`hurry` finishes any animation, which all input does."""
        super().__init__(parent)
        self._hurry = hurry
        self._phase: Hashable = None
        self._since: float | None = None
        self._unasked = False
        self._last_click: QPointF | None = None
        self._last_enter = -math.inf

    def enter(self, phase: Hashable, unasked: bool) -> None:
        """The table is at rest in this phase. `unasked` if someone else brought it about."""
        if self._phase not in (None, phase):
            self._since, self._unasked = time.monotonic(), unasked
        self._phase = phase

    def lift(self) -> None:
        """The player has laid a chip, selected a play or skipped here, so knows this phase."""
        self._since = None

    def allows_key(self, key: str) -> bool:
        self._hurry()
        if key != "Return":
            return not (key.isdigit() and self._unasked and self._is_pausing())
        # X11 does not always mark the repeats of a key that is held down.
        is_held = time.monotonic() - self._last_enter < PAUSE_SECONDS / 4
        self.note_enter()
        return not ((is_held and self._since is not None) or self._is_pausing())

    def note_enter(self) -> None:
        self._last_enter = time.monotonic()

    def allows_click(self, where: QPointF) -> bool:
        before, self._last_click = self._last_click, where
        self._hurry()
        repeated = before is not None and (where - before).manhattanLength() < px(_SAME_PLACE)
        return not ((repeated or self._unasked) and self._is_pausing())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QMouseEvent) and event.type() in _PRESSES:
            said = watched.property("text")  # The press was for the button as it then read.
            return not self.allows_click(event.globalPosition()) or watched.property("text") != said
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            return key_name(event) == "Return" and not self.allows_key("Return")
        return False

    def _is_pausing(self) -> bool:
        return self._since is not None and time.monotonic() - self._since < PAUSE_SECONDS
