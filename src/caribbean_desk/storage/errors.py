"""What can go wrong with the save file. After any of these, nothing in it has changed."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path

from caribbean_desk.storage.codec import Undecodable
from caribbean_desk.storage.keyed_rules import UnknownRule


class StorageError(Exception):
    def __init__(self, path: Path, problem: str) -> None:
        super().__init__(f"{path}: {problem}")
        self.path = path


class Damaged(StorageError):
    def __init__(self, path: Path, detail: str) -> None:
        super().__init__(path, f"the save file is damaged ({detail})")


class NewerFormat(StorageError):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "the save file was written by a newer version of Caribbean Desk")


class Obstacle(Enum):
    FULL = "the disk is full"
    READ_ONLY = "the save file or its folder is read-only"
    BUSY = "another program has locked the save file"
    CHANGED = "another window has changed this game"
    FAILED = "the disk cannot be read or written"


class Unavailable(StorageError):
    def __init__(self, path: Path, obstacle: Obstacle) -> None:
        super().__init__(path, obstacle.value)
        self.obstacle = obstacle


_DAMAGE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: Obstacle.FULL,
    sqlite3.SQLITE_IOERR_SHMSIZE: Obstacle.FULL,
    sqlite3.SQLITE_READONLY: Obstacle.READ_ONLY,
    sqlite3.SQLITE_CANTOPEN: Obstacle.READ_ONLY,
    sqlite3.SQLITE_PERM: Obstacle.READ_ONLY,
    sqlite3.SQLITE_BUSY: Obstacle.BUSY,
    sqlite3.SQLITE_LOCKED: Obstacle.BUSY,
    sqlite3.SQLITE_PROTOCOL: Obstacle.BUSY,
    sqlite3.SQLITE_IOERR: Obstacle.FAILED,
}
_BY_ERRNO: dict[int | None, Obstacle] = {
    errno.ENOSPC: Obstacle.FULL,
    errno.EDQUOT: Obstacle.FULL,
    errno.EROFS: Obstacle.READ_ONLY,
    errno.EACCES: Obstacle.READ_ONLY,
    errno.EPERM: Obstacle.READ_ONLY,
}


@contextmanager
def typed_errors(path: Path) -> Iterator[None]:
    """Turn the failures of SQLite, of the disk and of decoding into a `StorageError`."""
    try:
        yield
    except UnknownRule as error:
        raise NewerFormat(path) from error
    except (Undecodable, UnicodeDecodeError) as error:
        raise Damaged(path, str(error)) from error
    except OSError as error:
        raise Unavailable(path, _BY_ERRNO.get(error.errno, Obstacle.FAILED)) from error
    except sqlite3.DatabaseError as error:
        detailed = getattr(error, "sqlite_errorcode", 0)
        code = detailed & 0xFF
        if obstacle := _BY_SQLITE_CODE.get(detailed) or _BY_SQLITE_CODE.get(code):
            raise Unavailable(path, obstacle) from error
        if code in _DAMAGE or str(error).startswith(("Could not decode", "unsupported file")):
            raise Damaged(path, str(error).partition("\n")[0][:80]) from error
        raise
