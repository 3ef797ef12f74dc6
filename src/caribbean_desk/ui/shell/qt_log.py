"""Qt's own messages, sent to Python's logging."""

import logging
import os
import sys

from PySide6.QtCore import QMessageLogContext, QtMsgType

_LEVELS = {
    QtMsgType.QtDebugMsg: logging.DEBUG,
    QtMsgType.QtInfoMsg: logging.INFO,
    QtMsgType.QtWarningMsg: logging.WARNING,
}
_NO_PLATFORM = "no Qt platform plugin could be initialized"
_X11_PACKAGES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}


def log_qt_message(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg and _NO_PLATFORM in message:
        print(f"caribbean-desk: {_why_no_window()}", file=sys.stderr, flush=True)
        os._exit(2)  # Qt aborts as soon as this function returns.
    logging.getLogger("qt").log(_LEVELS.get(kind, logging.ERROR), "%s", message)


def _why_no_window() -> str:
    missing = [name for file, name in _X11_PACKAGES.items() if not _loads(file)]
    if missing and sys.platform == "linux":
        return (
            f"the window needs system libraries that are missing: install {' '.join(missing)} "
            "(their names on Debian and Ubuntu)"
        )
    return "the window cannot be opened: check DISPLAY and QT_QPA_PLATFORM"


def _loads(library: str) -> bool:
    import ctypes

    try:
        ctypes.CDLL(library)
    except OSError:
        return False
    return True
