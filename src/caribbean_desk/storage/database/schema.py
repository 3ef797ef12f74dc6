"""Format versions. The folder `formats/N` holds the SQL that takes a file from N - 1 to N."""

import binascii
import re
import sqlite3
from collections.abc import Callable, Iterator
from pathlib import Path

from caribbean_desk.storage.errors import Damaged, NewerFormat

FORMAT_VERSION = 4
APPLICATION_ID = int.from_bytes(b"CaDe")

Progress = Callable[[float], object]
"""Is told what share of a migration is done. It may raise, which undoes the migration."""

_FORMATS = Path(__file__).parents[1] / "formats"
_READS_EVERY_HAND = re.compile(r"\b(FROM|UPDATE) hands\b|\bON hands \(")


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """The file's format version, 0 if it is blank. Refuses a file that is not ours to open."""
    application, version, tables = connection.execute(
        "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (application or version or tables):
        return 0
    if application != APPLICATION_ID or version < 1:
        raise Damaged(path, "it is not a Caribbean Desk file")
    if version > FORMAT_VERSION:
        raise NewerFormat(path)
    return int(version)


def migrate(connection: sqlite3.Connection, path: Path, progress: Progress | None = None) -> None:
    """Bring the file up to date, inside the caller's transaction."""
    found = version_of(connection, path)
    connection.create_function("from_base64", 1, binascii.a2b_base64)
    # One by one, since executescript() would commit halfway.
    statements = [
        statement
        for version in range(found + 1, FORMAT_VERSION + 1)
        for script in sorted((_FORMATS / str(version)).glob("*.sql"))
        for statement in _statements(script.read_text(encoding="utf-8"))
    ]
    work = [100 if _READS_EVERY_HAND.search(statement) else 1 for statement in statements]
    for done, statement in enumerate(statements):
        if found and progress:
            progress(sum(work[:done]) / sum(work))
        connection.execute(statement)
    connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
