"""The rooms that a player is in, for screens that must not load the code of rooms."""

from msgspec import Struct

from caribbean_desk.play.signal import Signal
from engine.tables.table import Table


class OpenRoom(Struct, frozen=True):
    key: str
    table: Table
    names_here: tuple[str, ...]
    """The others who are connected."""
    awaited: bool
    """Whether a hand is held up for this player."""


class OpenRooms:
    def __init__(self) -> None:
        self.rooms: tuple[OpenRoom, ...] = ()
        self.changed = Signal[[]]()

    def update(self, rooms: tuple[OpenRoom, ...]) -> None:
        if rooms != self.rooms:
            self.rooms = rooms
            self.changed.emit()
