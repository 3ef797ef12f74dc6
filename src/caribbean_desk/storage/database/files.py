"""A save file on the disk: connecting to it, checking it, copying it and moving it aside."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from caribbean_desk.storage.database.checkpoints import PATIENCE
from caribbean_desk.storage.database.lineage import Lineage, descends, lineage_of
from caribbean_desk.storage.drafts import new_dated_folder
from caribbean_desk.storage.errors import Damaged, Obstacle, Unavailable

_SMALLEST_INDEX = 32_768
"""In bytes. A full disk leaves a smaller one, which is of no use."""


@contextmanager
def closed_on_failure(connection: sqlite3.Connection) -> Iterator[sqlite3.Connection]:
    with ExitStack() as closer:
        yield closer.enter_context(closing(connection))
        closer.pop_all()


def sqlite_uri(file_uri: str) -> str:
    """SQLite refuses a host in a URI, so the server of a Windows share goes in its path."""
    rest = file_uri.removeprefix("file://")
    return f"file://{rest}" if rest.startswith("/") else f"file:////{rest}"


def connect(path: Path, mode: str) -> sqlite3.Connection:
    uri = f"{sqlite_uri(path.absolute().as_uri())}?{mode}"
    return sqlite3.connect(
        uri, uri=True, timeout=PATIENCE, isolation_level=None, check_same_thread=False
    )


def connect_to_read(path: Path) -> sqlite3.Connection:
    _, log, index = with_helpers(path)
    # "Immutable" needs no helper files, but is wrong for a file in use, or with moves in its log.
    logged = _size(log) or _size(index) >= _SMALLEST_INDEX
    return connect(path, "mode=ro" if logged else "mode=ro&immutable=1")


def _size(path: Path) -> int:
    return path.stat().st_size if path.is_file() else 0


def with_helpers(path: Path) -> tuple[Path, Path, Path]:
    """A save file, SQLite's log for it, and the log's index."""
    return path, Path(f"{path}-wal"), Path(f"{path}-shm")


def copy_checked(source: sqlite3.Connection, target: Path, path: Path) -> None:
    """Write a database to a blank file as it is at one moment. Raises `Damaged`, naming `path`."""
    with closing(connect(target, "")) as copy:
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        check(copy, path)


def check(connection: sqlite3.Connection, path: Path) -> None:
    """Read every page, and raise `Damaged` if one is wrong."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    (tables,) = connection.execute("SELECT count(*) FROM sqlite_master").fetchone()
    if verdict != "ok" or not tables:
        raise Damaged(path, verdict.splitlines()[-1] if tables else "it is empty")


def inode(path: Path) -> int | None:
    with suppress(OSError):
        return path.stat().st_ino
    return None


def identity_of(path: Path) -> list[int | None]:
    return [inode(each) for each in with_helpers(path)]


def is_sound_successor(path: Path, ours: Lineage) -> bool:
    with suppress(sqlite3.Error, Damaged), closing(connect_to_read(path)) as found:
        check(found, path)
        return descends(lineage_of(found), ours)
    return False


def move_aside(path: Path) -> Path | None:
    aside = new_dated_folder(path.parent, "replaced") if path.exists() else None
    for each in filter(Path.exists, with_helpers(path)):
        if aside:
            each.rename(aside / each.name)
        else:
            each.unlink()
    return aside and aside / path.name


def connect_to_write(path: Path) -> sqlite3.Connection:
    with closed_on_failure(connect(path, "mode=rw")) as connection:
        _use_write_ahead_log(connection)
        connection.execute("PRAGMA wal_autocheckpoint = 0")  # `Checkpoints` makes them all.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync is not enough.
        connection.execute("PRAGMA foreign_keys = ON")
    return connection


def require_writable(path: Path) -> None:
    """SQLite would open a read-only file without complaint, and leave read-only helper files."""
    if not os.access(path, os.W_OK):
        raise Unavailable(path, Obstacle.READ_ONLY)
    for helper in with_helpers(path)[1:]:
        if not os.access(helper, os.W_OK):
            with suppress(OSError):
                helper.chmod(path.stat().st_mode)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock by itself, and two windows may create the file at once.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL").fetchall()
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
