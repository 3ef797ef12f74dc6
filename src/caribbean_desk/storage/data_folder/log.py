"""Where log records go. No record may hold a room code, a credential or a hidden card."""

import logging
from pathlib import Path

from caribbean_desk import __version__

FILE = "caribbean-desk.log"
_LARGEST_FILE = 1_000_000
_FORMAT = f"%(asctime)s {__version__} %(levelname)s %(name)s: %(message)s"


class _LogFile(logging.Handler):
    """It loads and opens nothing until the first record, so a read-only folder still opens."""

    def __init__(self, path: Path) -> None:
        super().__init__()
        self._path = path
        self._file: logging.Handler | None = None

    def emit(self, record: logging.LogRecord) -> None:
        from logging.handlers import RotatingFileHandler

        self._file = self._file or RotatingFileHandler(
            self._path, "a", _LARGEST_FILE, 1, "utf-8", delay=True, errors="backslashreplace"
        )
        self._file.setFormatter(self.formatter)
        self._file.emit(record)

    def close(self) -> None:
        if self._file:
            self._file.close()
        super().close()


def to_file(folder: Path) -> None:
    """Log to a rotating file in the data folder, and errors to standard error as well."""
    terminal = logging.StreamHandler()
    terminal.setLevel(logging.ERROR)
    _install(_LogFile(folder / FILE), terminal)


def to_standard_error() -> None:
    _install(logging.StreamHandler())


def _install(*handlers: logging.Handler) -> None:
    logging.raiseExceptions = False  # A full disk must not stop the game.
    logging.basicConfig(format=_FORMAT, handlers=handlers, force=True)
    logging.getLogger("caribbean_desk").setLevel(logging.INFO)
