"""Moving each commit from SQLite's log into the save file, so that the file alone holds it."""

import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from caribbean_desk.storage.errors import Obstacle, StorageError, Unavailable

if TYPE_CHECKING:
    from filelock import BaseFileLock

PATIENCE = 2.0
"""Seconds to wait for another process's write."""

_DELAY_SECONDS = 0.05
"""Long enough for the move to be shown first."""
_GAP_SECONDS = 0.25


class WriteLock:
    """Keeps writes and checkpoints apart, in every thread and process.

    SQLite lets them overlap, and up to version 3.51.2 that can corrupt the file.
    """

    def __init__(self, path: Path) -> None:
        self._path, self._threads = path, threading.RLock()

    @cached_property
    def _processes(self) -> "BaseFileLock":
        from filelock import FileLock  # Slow to import, and a command that only reads needs none.

        return FileLock(f"{self._path}-lock", mode=0o600, fallback_to_soft=False)

    @contextmanager
    def held(self) -> Iterator[None]:
        with self._threads, ExitStack() as holding:
            try:
                holding.enter_context(self._processes.acquire(PATIENCE, poll_interval=0.001))
            except TimeoutError:
                raise Unavailable(self._path, Obstacle.BUSY) from None
            except (OSError, NotImplementedError):
                pass  # The write itself will say what is wrong with the disk.
            yield


class Checkpoints:
    """They run in a thread, so that a move waits for the disk only once.

    Each empties the log, which would corrupt any other file that took the save file's name.
    """

    def __init__(self, connection: sqlite3.Connection, writing: WriteLock) -> None:
        self._connection, self._writing = connection, writing
        connection.execute("PRAGMA checkpoint_fullfsync = ON")
        connection.execute("PRAGMA user_version").fetchall()  # This opens the log.
        connection.execute("PRAGMA busy_timeout = 0")
        self._state, self._running = threading.Lock(), threading.Lock()
        self._timer: threading.Timer | None = None
        self._not_before, self._closed = 0.0, False

    def request(self) -> None:
        with self._state:
            if self._timer is None and not self._closed:
                delay = max(_DELAY_SECONDS, self._not_before - time.monotonic())
                self._timer = threading.Timer(delay, self._run)
                self._timer.daemon = True
                self._timer.start()

    def close(self) -> None:
        """Do at once what is still to do. The caller must not hold the write lock."""
        with self._running:
            with self._state:
                timer, self._timer, self._closed = self._timer, None, True
            if timer:
                timer.cancel()
                self._checkpoint()
            self._connection.close()

    def _run(self) -> None:
        with self._running:
            with self._state:
                timer, self._timer = self._timer, None
                self._not_before = time.monotonic() + _GAP_SECONDS
            if timer and not self._checkpoint():
                self.request()

    def _checkpoint(self) -> bool:
        """False if a reader has held back a part of the log."""
        # Whatever fails here, the log keeps the move, and the next one says what is wrong.
        with suppress(sqlite3.Error, StorageError), self._writing.held():
            busy, _, _ = self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            return not busy
        return True
