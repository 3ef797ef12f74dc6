"""Whether one save file is a later state of another. See `formats/4/lineage.sql`."""

import secrets
import sqlite3
from contextlib import suppress

Lineage = dict[str, int]


class Stamp:
    """Counts one connection's transactions."""

    def __init__(self) -> None:
        self._token, self._writes = "", 0

    def apply(self, connection: sqlite3.Connection) -> None:
        """Call it inside the transaction. A file that lacks the last one gets a new token."""
        counting = "UPDATE lineage SET writes = writes + 1 WHERE token = ? AND writes = ?"
        if not connection.execute(counting, [self._token, self._writes]).rowcount:
            self._token, self._writes = secrets.token_hex(8), 0
            connection.execute("INSERT INTO lineage VALUES (?, 1)", [self._token])
        self._writes += 1


def lineage_of(connection: sqlite3.Connection) -> Lineage:
    """Empty for a file that is unreadable, or older than format 4."""
    with suppress(sqlite3.Error):
        return dict(connection.execute("SELECT token, CAST(writes AS INTEGER) FROM lineage"))
    return {}


def descends(later: Lineage, earlier: Lineage) -> bool:
    return bool(earlier) and all(later.get(token, -1) >= count for token, count in earlier.items())
