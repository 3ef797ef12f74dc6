"""What the player has done at each port of the Voyage."""

from msgspec import Struct

from caribbean_desk.storage.codec import decode, encode, recast
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import typed_errors
from engine.hands.cards import Cards


class PortRecord(Struct, frozen=True, array_like=True):
    place: int | None = None
    """The best in a finished contest."""
    flawless: bool = False
    best_hand: Cards = ()
    mistakes: tuple[int, ...] = ()
    """The deals of the latest contest that were misplayed."""


def port_records(database: Database) -> dict[str, PortRecord]:
    rows = database.rows("SELECT port, place, flawless, best_hand, mistakes FROM ports")
    with typed_errors(database.path):
        return {
            port: recast(
                (place, bool(flawless), decode(hand, Cards), decode(deals, list[int])), PortRecord
            )
            for port, place, flawless, hand, deals in rows
        }


def save_port(database: Database, port: str, record: PortRecord) -> None:
    database.write(
        "REPLACE INTO ports VALUES (?, ?, ?, ?, ?)",
        [port, record.place, record.flawless, encode(record.best_hand), encode(record.mistakes)],
    )
