"""Operating-system locks that give a seat or a room to one process. They die with it."""

import hashlib
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout


class Claimed(Exception):
    def __init__(self) -> None:
        super().__init__("this game is open in another window")


class Claim:
    def __init__(self, folder: Path, name: str) -> None:
        path = folder / hashlib.sha256(name.encode()).hexdigest()[:24]
        self._lock = FileLock(path, mode=0o600, thread_local=False, fallback_to_soft=False)
        # Without a lock the game can still be read, and revisions prevent any overwriting.
        with suppress(OSError, NotImplementedError):
            try:
                folder.mkdir(0o700, exist_ok=True)
                self._lock.acquire(blocking=False)
            except Timeout:
                raise Claimed from None

    def release(self) -> None:
        self._lock.release()
