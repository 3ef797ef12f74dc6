"""Games in progress."""

from msgspec import Raw, Struct
from msgspec.structs import astuple, replace

from caribbean_desk.storage.codec import decode, encode
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import Obstacle, Unavailable, typed_errors
from caribbean_desk.storage.formats.values import read_session, write
from engine.session.state import Session


class SavedGame(Struct, frozen=True):
    session: Session
    changed_at: float
    receipts: tuple[tuple[str, ...], ...]
    """For each seat, the ids of its latest accepted orders."""
    revision: int = 0
    """How many times it has been saved."""


class _StoredGame(SavedGame, frozen=True):
    session: Raw  # type: ignore[assignment]


class Games:
    def __init__(self, database: Database) -> None:
        self._database = database

    def load(self, game: str) -> SavedGame | None:
        row = self._database.row("SELECT state FROM games WHERE id = ?", [game])
        if row is None:
            return None
        with typed_errors(self._database.path):
            session, *rest = astuple(decode(row[0], _StoredGame))
            return SavedGame(read_session(bytes(session)), *rest)

    def ids(self, prefix: str) -> list[str]:
        found = self._database.rows("SELECT id FROM games WHERE instr(id, ?) = 1", [prefix])
        return [game for (game,) in found]

    def save(self, game: str, saved: SavedGame) -> None:
        """Store a game's next revision. It never overwrites one that its writer has not seen."""
        stored = replace(saved, session=Raw(write(saved.session)))
        changed = self._database.write(
            "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT (id) DO UPDATE"
            " SET revision = excluded.revision, state = excluded.state"
            " WHERE revision = excluded.revision - 1",
            [game, saved.revision, encode(stored)],
        )
        if not changed:
            raise Unavailable(self._database.path, Obstacle.CHANGED)

    def delete(self, game: str) -> None:
        self._database.write("DELETE FROM games WHERE id = ?", [game])
