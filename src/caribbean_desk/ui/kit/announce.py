"""Speaking to a screen reader."""

import sys
import time

from PySide6 import QtGui
from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from caribbean_desk.ui.kit.tasks import delayed

_GATHER_MS = 100
"""What is announced within this time is spoken as one."""
_FOCUS_SECONDS = 0.5
"""Orca reads a newly focused widget's description too, and would say the words twice."""


def announce(source: QWidget, text: str) -> None:
    """Every announcement goes through here. It is dropped if `source` is hidden."""
    if not (text and source.isVisible() and QtGui.QAccessible.isActive()):
        return
    if sys.platform == "linux":
        window = source.window()
        (window.findChild(_Describer) or _Describer(window)).add(text)
    else:
        QtGui.QAccessible.updateAccessibility(QtGui.QAccessibleAnnouncementEvent(source, text))


class _Describer(QObject):
    """Debian 12's Orca ignores announcements, but speaks a new description of what has the focus.

    So that widget is described by the latest words, until the focus leaves it.
    """

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        self._waiting: list[str] = []
        self._quiet_until = time.monotonic() + _FOCUS_SECONDS
        self._timer = delayed(self, self._speak, _GATHER_MS)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusChanged.connect(self._restore)

    def add(self, text: str) -> None:
        self._waiting.append(text)
        if not self._timer.isActive():
            self._timer.start()

    def _speak(self) -> None:
        if time.monotonic() < self._quiet_until:
            self._timer.start()
            return
        text, self._waiting = "\n".join(dict.fromkeys(self._waiting)), []
        focused = self._window.focusWidget() or self._window
        if focused.property("own_description") is None:
            focused.setProperty("own_description", focused.accessibleDescription())
        is_repeat = text == focused.accessibleDescription()  # Only a change is spoken.
        focused.setAccessibleDescription(text + " " * is_repeat)

    def _restore(self, left: QWidget | None) -> None:
        self._quiet_until = time.monotonic() + _FOCUS_SECONDS
        if left and (own := left.property("own_description")) is not None:
            left.setProperty("own_description", None)
            QTimer.singleShot(0, left, lambda: left.setAccessibleDescription(own))
