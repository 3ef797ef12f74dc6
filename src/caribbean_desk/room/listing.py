"""The rooms that a player can go back to, read straight from the save file."""

from msgspec import Struct

from caribbean_desk.room.host.lifetime import OVER, time_left
from caribbean_desk.room.host.roster import HOST, names_by_seat
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.room.protocol.presence import others_names
from caribbean_desk.storage.records.games import SavedGame
from caribbean_desk.storage.records.rooms import Hosted, Joined, LastSeen
from engine.session.view import View, view_for


class RoomEntry(Struct, frozen=True):
    key: str
    """Names the seat to the lobby. It is no secret, and lasts across restarts."""
    is_hosted: bool
    view: View
    """As last saved: the table, the balance, the phase."""
    expires_at: float
    held_elsewhere: bool = False
    names: tuple[str, ...] = ()
    """The others, one by one."""
    in_hand: tuple[str, ...] = ()
    """In a hosted room, everybody who has a bet down."""

    @staticmethod
    def of_host(record: Hosted, saved: SavedGame, now: float) -> "RoomEntry":
        view = view_for(saved.session, HOST)
        by_seat = names_by_seat(record, saved.session)
        expires_at = now + time_left(saved.changed_at, now)
        posted = (at for at in saved.session.posted if saved.session.seats[at].is_person)
        in_hand = tuple(by_seat[at] or "" for at in posted)
        names = others_names(view, by_seat)
        return RoomEntry(record.game, True, view, expires_at, names=names, in_hand=in_hand)

    @staticmethod
    def of_guest(record: Joined, seen: LastSeen, now: float) -> "RoomEntry":
        expires_at = min(seen.expires_at, now + LIFETIME)
        names = others_names(seen.view, seen.names or (seen.friend,) * 2)
        return RoomEntry(record.id, False, seen.view, expires_at, names=names)

    def is_open(self, now: float) -> bool:
        return self.view.ending not in OVER and now < self.expires_at
