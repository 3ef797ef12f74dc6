"""Rooms that this computer hosts, and seats that it has in other people's."""

from collections.abc import Callable
from enum import StrEnum, auto

from msgspec import Raw, Struct, field
from msgspec.structs import asdict, replace

from caribbean_desk.storage.codec import RedactedStruct, encode
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import typed_errors
from caribbean_desk.storage.formats.values import read_view, write
from caribbean_desk.storage.records.clubs import Club, Noticeboard
from caribbean_desk.storage.records.settings import Setting
from engine.session.view import View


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
    """None for the host and for a seat that nobody has had, which need no credential."""
    number: int = field(name="person", default=0)
    """The seat is still this occupant's while the session gives it the same number."""
    features: tuple[str, ...] | None = None
    """Those of its game when it last connected."""
    first_line: int = 0
    """How many lines of chat had been said before it came."""
    barred: bool = False
    """Removed, and not let in again."""


class SavedLine(Struct, frozen=True):
    number: int
    seat: int
    name: str
    text: str


class Hosted(RedactedStruct, frozen=True):
    game: str
    code: str
    keeper: HostKind
    place: Place
    occupants: tuple[Occupant, ...]
    """By seat, the latest person to hold it."""
    open_to_internet: bool = field(name="elsewhere", default=False)
    """Whether the invite has outside addresses."""
    relays: tuple[str, ...] = ()
    door_closed: bool = False
    former: tuple[Occupant, ...] = ()
    """Those whose seats have gone to somebody else."""
    chat: tuple[SavedLine, ...] = ()
    asks_router: bool = False
    """For a port."""
    unaware_of_closing: tuple[int, ...] = field(name="untold", default=())
    """The seats that were not connected when the room was closed, and have not come since."""
    club: Club | None = None
    """With one, the room outlasts its week, and begins afresh for each evening."""

    @property
    def room_name(self) -> str:
        """The public part of its code, which never changes."""
        return self.code[:4]

    @property
    def codes(self) -> set[str]:
        """Those by which guests look for it at a relay."""
        return {self.code, self.club.first_code} if self.club else {self.code}

    @property
    def lines_said(self) -> int:
        return self.chat[-1].number + 1 if self.chat else 0

    def with_relays(self, relays: tuple[str, ...], asks_router: bool) -> "Hosted":
        is_open = bool(relays) or asks_router
        return replace(self, relays=relays, asks_router=asks_router, open_to_internet=is_open)


class LastSeen(Struct, frozen=True):
    """A room as its guest last saw it."""

    game: str
    view: View
    friend: str | None
    """The others, as one label."""
    expires_at: float
    names: tuple[str | None, ...] = ()
    club: Noticeboard | None = None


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
    relays: tuple[str, ...] | None = None
    """To try besides the player's usual ones. None if the host is known to use no relay."""
    given_up: bool = False
    """Kept only until the host has been told, and has sent the seat's last hand."""
    removed: bool = False
    """Kept so that the host knows this player, should they ask for a seat again."""

    @property
    def is_held(self) -> bool:
        return not (self.given_up or self.removed)

    @property
    def club(self) -> Noticeboard | None:
        return self.seen.club if self.seen else None


class _StoredLastSeen(LastSeen, frozen=True):
    view: Raw  # type: ignore[assignment]


class _StoredJoined(Joined, frozen=True):
    seen: _StoredLastSeen | None = None


_RECORD = "VALUES (?, ?) ON CONFLICT DO UPDATE SET record = excluded.record"
_OWED_TO = "room = ? AND credential_hash = ?"

RELAYS = Setting[tuple[str, ...] | None]("relays", tuple[str, ...] | None, None)
"""The player's usual relays. None until the player has been asked, and then none is used."""
ROUTER_PORT = Setting("router_port", bool, False)
"""Whether a room that uses relays also asks the router for a port."""
PUBLIC_HOST = Setting[str]("public_host", str, "")
"""For a port that was forwarded by hand. It names this computer, so every room has the same."""


class RoomRecords:
    def __init__(self, database: Database) -> None:
        self._database = database

    def all_hosted(self) -> list[Hosted]:
        rows = self._database.rows("SELECT record FROM hosted_rooms ORDER BY rowid")
        return [self._database.decode(record, Hosted) for (record,) in rows]

    def hosted(self, name: str) -> Hosted | None:
        row = self._database.row("SELECT record FROM hosted_rooms WHERE name = ?", [name])
        return self._database.decode(row[0], Hosted) if row else None

    def save_hosted(self, room: Hosted) -> None:
        self._database.write(f"INSERT INTO hosted_rooms {_RECORD}", [room.room_name, encode(room)])

    def delete_hosted(self, name: str) -> None:
        self._database.write("DELETE FROM hosted_rooms WHERE name = ?", [name])
        self._database.write("DELETE FROM owed_hands WHERE room = ?", [name])
        self._database.write("DELETE FROM room_results WHERE room = ?", [name])

    def owe(self, room: str, credential_hash: bytes | None, view: View) -> None:
        """Keep a guest's finished hand, or a contest's result, until `clear_owed`."""
        row = [room, credential_hash, write(view)]
        self._database.write("INSERT INTO owed_hands VALUES (NULL, ?, ?, ?)", row)

    def owed(self, room: str, credential_hash: bytes) -> list[View]:
        """Oldest first."""
        wanted = f"SELECT view FROM owed_hands WHERE {_OWED_TO} ORDER BY id"
        rows = self._database.rows(wanted, [room, credential_hash])
        with typed_errors(self._database.path):
            return [read_view(view) for (view,) in rows]

    def clear_owed(self, room: str, credential_hash: bytes) -> None:
        self._database.write(f"DELETE FROM owed_hands WHERE {_OWED_TO}", [room, credential_hash])

    def all_joined(self) -> list[Joined]:
        rows = self._database.rows("SELECT record FROM joined_rooms ORDER BY rowid")
        return [self._read_joined(record) for (record,) in rows]

    def joined(self, seat_id: str) -> Joined | None:
        row = self._database.row("SELECT record FROM joined_rooms WHERE id = ?", [seat_id])
        return self._read_joined(row[0]) if row else None

    def save_joined(self, seat: Joined) -> None:
        seen = seat.seen and replace(seat.seen, view=Raw(write(seat.seen.view)))
        record = encode(replace(seat, seen=seen))
        self._database.write(f"INSERT INTO joined_rooms {_RECORD}", [seat.id, record])

    def delete_joined(self, seat_id: str) -> None:
        self._database.write("DELETE FROM joined_rooms WHERE id = ?", [seat_id])

    def identity(self, make: Callable[[], bytes]) -> bytes:
        """The host's key and certificate, made on first use."""
        while not (row := self._database.row("SELECT pem FROM host_identity")):
            # Another window may be making one too, and the first to be saved is the one.
            self._database.write("INSERT OR IGNORE INTO host_identity VALUES (1, ?)", [make()])
        pem: bytes = row[0]
        return pem

    def _read_joined(self, record: bytes) -> Joined:
        stored = self._database.decode(record, _StoredJoined)
        fields = asdict(stored)
        if stored.seen:
            with typed_errors(self._database.path):
                view = read_view(bytes(stored.seen.view))
            fields["seen"] = replace(LastSeen(**asdict(stored.seen)), view=view)
        return Joined(**fields)
