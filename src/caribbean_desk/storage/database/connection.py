"""The connection to the save file: opening it safely, and transactions."""

import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, TypeVar

from caribbean_desk.storage import codec
from caribbean_desk.storage.database import files, schema
from caribbean_desk.storage.database.checkpoints import Checkpoints, WriteLock
from caribbean_desk.storage.database.lineage import Lineage, Stamp, lineage_of
from caribbean_desk.storage.drafts import PRIVATE, replacing
from caribbean_desk.storage.errors import Damaged, Obstacle, StorageError, Unavailable, typed_errors

T = TypeVar("T")


class Database:
    """On a disk that cannot be written it opens for reading, and each write tries again."""

    def __init__(self, path: Path, progress: schema.Progress | None = None) -> None:
        self.path, self._progress = path, progress
        self.on_displaced: Callable[[Path], object] = _log_displaced
        """Is told where a file now is that another program had put in this one's place."""
        self.migrated = False
        self._checkpoints: Checkpoints | None = None
        self._write_lock, self._stamp = WriteLock(path), Stamp()
        self._writable, self._identity = False, files.identity_of(path)
        obstacle = self._open()
        if obstacle and obstacle.obstacle is Obstacle.BUSY:
            self.close()
            raise obstacle

    @property
    def changes(self) -> int:
        """How many rows have been written since the file was opened."""
        return self._connection.total_changes

    @property
    def lineage(self) -> Lineage:
        return lineage_of(self._connection)

    def close(self) -> None:
        with suppress(StorageError):
            self.follow_replacement()
        self._disconnect()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        """All of the block is on disk when it ends, or none of it. Blocks may nest."""
        if self._connection.in_transaction:
            yield
            return
        with self._writing(), _atomically(self._connection):
            before = self.changes
            yield
            if self._checkpoints and self.changes != before:
                self._stamp.apply(self._connection)

    def compact(self) -> None:
        """Give back the space of deleted rows, and leave no trace of them."""
        with self._writing():
            self._connection.execute("VACUUM")
            self._connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()

    def write(self, sql: str, values: Sequence[object] = ()) -> int:
        """Run one statement, and return how many rows it changed."""
        with self.transaction(), typed_errors(self.path):
            return self._connection.execute(sql, values).rowcount

    def rows(self, sql: str, values: Sequence[object] = ()) -> list[Any]:
        with typed_errors(self.path):
            return self._connection.execute(sql, values).fetchall()

    def row(self, sql: str, values: Sequence[object] = ()) -> Any | None:
        return next(iter(self.rows(sql, values)), None)

    def typed_rows(self, kind: type[T], sql: str, values: Sequence[object] = ()) -> list[T]:
        """Checked against a tuple or an array-like struct, since any column may hold anything.

        0 and 1 pass for booleans, and text for dates.
        """
        with typed_errors(self.path):
            return codec.recast(self.rows(sql, values), list[kind], strict=False)  # type: ignore[valid-type]

    def stream(self, sql: str) -> Iterator[Any]:
        with typed_errors(self.path), closing(self._connection.execute(sql)) as cursor:
            yield from cursor

    def decode(self, data: bytes, kind: type[T]) -> T:
        """Read a stored value. One that cannot be read means that the file is damaged."""
        with typed_errors(self.path):
            return codec.decode(data, kind)

    def replace_with(self, other: "Database") -> None:
        """In one transaction, so that a crash leaves the old contents or the new."""
        with self._writing():
            other._connection.backup(self._connection)

    def follow_replacement(self) -> None:
        """Act if another program, such as a sync tool, has replaced or deleted the open file.

        A later state of this file is taken up. Anything else is set aside, and this one put back.
        """
        if not self._checkpoints or files.identity_of(self.path) == self._identity:
            return
        displaced = None
        with typed_errors(self.path):
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with self._write_lock.held():
                known = zip(files.with_helpers(self.path), self._identity, strict=True)
                for helper, ours in list(known)[1:]:
                    if files.inode(helper) == ours:
                        helper.unlink(missing_ok=True)
                if not files.is_sound_successor(self.path, self.lineage):
                    with replacing(self.path, PRIVATE) as draft:
                        files.copy_checked(self._connection, draft, self.path)
                        displaced = files.move_aside(self.path)
        self._reopen()
        if displaced:
            self.on_displaced(displaced)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        self.follow_replacement()
        if not self._writable:
            self._reopen()
        lock = self._write_lock.held() if self._checkpoints else nullcontext()
        try:
            with typed_errors(self.path), lock:
                # SQLite would trust its cache of a file that has been overwritten in place.
                self._connection.execute("PRAGMA shrink_memory")
                yield
        except Unavailable as error:
            self._writable = error.obstacle is not Obstacle.READ_ONLY
            raise
        if self._checkpoints:
            self._checkpoints.request()

    def _reopen(self) -> None:
        self._disconnect()  # First: connections in one process share the log's index.
        self._writable = False
        if obstacle := self._open():
            raise obstacle

    def _disconnect(self) -> None:
        if self._checkpoints:
            self._checkpoints.close()
        self._checkpoints = None
        self._connection.close()

    def _open(self) -> Unavailable | None:
        """Returns what keeps it from being written, if it could be opened only for reading."""
        try:
            self._connection, self._writable = self._open_for_writing(), True
        except Unavailable as error:
            if not self.path.is_file():
                raise
            self._connection, self._writable = self._open_for_reading(), False
            return error
        return None

    def _open_for_writing(self) -> sqlite3.Connection:
        with typed_errors(self.path):
            self.path.parent.mkdir(0o700, parents=True, exist_ok=True)
            with suppress(FileExistsError):
                self.path.touch(PRIVATE, exist_ok=False)
            files.require_writable(self.path)
            # Look first with a connection that cannot write, so a refused file stays untouched.
            with closing(files.connect(self.path, "mode=ro")) as reader:
                version = schema.version_of(reader, self.path)
            if 0 < version < schema.FORMAT_VERSION:
                self._migrate()
            with files.closed_on_failure(files.connect_to_write(self.path)) as connection:
                if not version:
                    with self._write_lock.held(), _atomically(connection):
                        schema.migrate(connection, self.path)
                connection.execute("PRAGMA user_version").fetchall()  # This opens the log.
                self._checkpoints = Checkpoints(
                    files.connect(self.path, "mode=rw"), self._write_lock
                )
            self._identity = files.identity_of(self.path)
            if files.with_helpers(self.path)[1].stat().st_size:
                self._checkpoints.request()  # A crash may have left moves in the log.
            return connection

    def _migrate(self) -> None:
        """It is refused while an older version of the game has the file open."""
        with self._write_lock.held(), closing(files.connect_to_write(self.path)) as connection:
            if schema.version_of(connection, self.path) < schema.FORMAT_VERSION:
                connection.execute("PRAGMA locking_mode = EXCLUSIVE")
                with _atomically(connection):
                    schema.migrate(connection, self.path, self._progress)
                self.migrated = True

    def _open_for_reading(self) -> sqlite3.Connection:
        with typed_errors(self.path):
            with closing(files.connect_to_read(self.path)) as reader:
                if schema.version_of(reader, self.path) < schema.FORMAT_VERSION:
                    return _duplicate(reader, self.path, self._progress)
            return files.connect_to_read(self.path)


class Duplicate(Database):
    """A checked copy of a save file, in the current format. The original is only read."""

    def _open(self) -> None:
        with typed_errors(self.path), closing(files.connect_to_read(self.path)) as original:
            if not schema.version_of(original, self.path):
                raise Damaged(self.path, "it is empty")
            self._connection, self._writable = _duplicate(original, self.path, self._progress), True


def is_older(path: Path) -> bool:
    """Whether opening the file will migrate it."""
    with suppress(StorageError), typed_errors(path), closing(files.connect_to_read(path)) as reader:
        return 0 < schema.version_of(reader, path) < schema.FORMAT_VERSION
    return False


def _log_displaced(kept: Path) -> None:
    logging.getLogger(__name__).warning("Another program replaced the save file: see %s", kept)


def _duplicate(
    original: sqlite3.Connection, path: Path, progress: schema.Progress | None
) -> sqlite3.Connection:
    # A database with no name is in a file with none, so not even a kill leaves its secrets behind.
    with files.closed_on_failure(sqlite3.connect("", isolation_level=None)) as copy:
        original.backup(copy)
        if schema.version_of(copy, path):
            files.check(copy, path)
        copy.execute("PRAGMA foreign_keys = ON")
        with _atomically(copy):
            schema.migrate(copy, path, progress)
    return copy


@contextmanager
def _atomically(connection: sqlite3.Connection) -> Iterator[None]:
    connection.execute("BEGIN IMMEDIATE")
    try:
        yield
        connection.execute("COMMIT")
    finally:
        if connection.in_transaction:
            connection.execute("ROLLBACK")
