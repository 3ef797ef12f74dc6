"""Rooms that this computer hosts, and seats that it has in other people's."""

from collections.abc import Callable
from enum import StrEnum, auto

from msgspec import Struct

from caribbean_desk.storage.codec import encode
from caribbean_desk.storage.database import Database
from engine.view import View


class RedactedStruct(Struct, frozen=True):
    """Holds a secret, so it prints none of its fields."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}(…)"


class HostKind(StrEnum):
    """Who serves a room. Neither picks up the other's."""

    WINDOW = auto()
    SERVER = auto()


class Place(Struct, frozen=True):
    bind: str | None
    """None for every address of this computer."""
    port: int


class Occupant(Struct, frozen=True):
    name: str
    credential_hash: bytes | None = None
    """None for the host, who needs no credential."""


class Hosted(RedactedStruct, frozen=True):
    game: str
    code: str
    keeper: HostKind
    place: Place
    occupants: tuple[Occupant, ...]
    """In seat order."""
    elsewhere: bool = False
    """Whether the friend is outside this network."""


class LastSeen(Struct, frozen=True):
    """A room as its guest last saw it."""

    game: str
    view: View
    friend: str | None
    expires_at: float


class Joined(RedactedStruct, frozen=True):
    id: str
    code: str
    name: str
    credential: bytes
    addresses: tuple[tuple[str, int], ...]
    started_at: float
    certificate: bytes = b""
    """The SHA-256 of the host's certificate."""
    seen: LastSeen | None = None
    """None until the host's answer to the join has arrived."""


class Rooms:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all_hosted(self) -> list[Hosted]:
        rows = self._database.rows("SELECT record FROM hosted_rooms ORDER BY rowid")
        return [self._database.decode(record, Hosted) for (record,) in rows]

    def hosted(self, name: str) -> Hosted | None:
        row = self._database.row("SELECT record FROM hosted_rooms WHERE name = ?", [name])
        return self._database.decode(row[0], Hosted) if row else None

    def save_hosted(self, name: str, room: Hosted) -> None:
        self._database.write(
            "INSERT INTO hosted_rooms VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET record = excluded.record",
            [name, encode(room)],
        )

    def delete_hosted(self, name: str) -> None:
        self._database.write("DELETE FROM hosted_rooms WHERE name = ?", [name])

    def all_joined(self) -> list[Joined]:
        rows = self._database.rows("SELECT record FROM joined_rooms ORDER BY rowid")
        return [self._database.decode(record, Joined) for (record,) in rows]

    def joined(self, seat_id: str) -> Joined | None:
        row = self._database.row("SELECT record FROM joined_rooms WHERE id = ?", [seat_id])
        return self._database.decode(row[0], Joined) if row else None

    def save_joined(self, seat: Joined) -> None:
        self._database.write(
            "INSERT INTO joined_rooms VALUES (?, ?)"
            " ON CONFLICT DO UPDATE SET record = excluded.record",
            [seat.id, encode(seat)],
        )

    def delete_joined(self, seat_id: str) -> None:
        self._database.write("DELETE FROM joined_rooms WHERE id = ?", [seat_id])

    def identity(self, make: Callable[[], bytes]) -> bytes:
        """The host's key and certificate, made on first use."""
        while not (row := self._database.row("SELECT pem FROM host_identity")):
            # Another window may be making one too, and the first to be saved is the one.
            self._database.write("INSERT OR IGNORE INTO host_identity VALUES (1, ?)", [make()])
        pem: bytes = row[0]
        return pem
