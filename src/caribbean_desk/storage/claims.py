"""Operating-system locks that give a seat or a room to one process. They die with it."""

import hashlib
import os
import sys
from pathlib import Path

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Claimed(Exception):
    def __init__(self) -> None:
        super().__init__("this game is open in another window")


class Claim:
    def __init__(self, folder: Path, name: str) -> None:
        self._descriptor: int | None = None
        path = folder / hashlib.sha256(name.encode()).hexdigest()[:24]
        try:
            folder.mkdir(0o700, exist_ok=True)
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o600)
        except OSError:
            return  # A disk that takes no lock takes no move either, so looking is harmless.
        try:
            _lock(descriptor)
        except (BlockingIOError, PermissionError):
            os.close(descriptor)
            raise Claimed from None
        except OSError:
            pass  # Some network disks have no locks. Revisions still prevent overwriting.
        self._descriptor = descriptor

    def release(self) -> None:
        if self._descriptor is not None:
            os.close(self._descriptor)
            self._descriptor = None
