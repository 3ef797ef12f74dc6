"""The rooms that a player can go back to, read straight from the save file."""

from enum import StrEnum, auto

from msgspec import Struct

from caribbean_desk.room.host.room import HOST, OVER, expiry
from caribbean_desk.room.host.roster import names_by_seat
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.room.protocol.presence import names_for, others_names
from caribbean_desk.storage.records.games import SavedGame
from caribbean_desk.storage.records.rooms import Hosted, Joined, LastSeen
from engine.session.view import View, view_for


class Role(StrEnum):
    HOST = auto()
    GUEST = auto()


class RoomEntry(Struct, frozen=True):
    key: str
    """Names the seat to the lobby. It is no secret, and lasts across restarts."""
    role: Role
    view: View
    """As last saved: the table, the balance, the phase."""
    friend: str | None
    """The others, as one label."""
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
        friend, names = names_for(view, by_seat).friend, others_names(view, by_seat)
        expires_at = expiry(saved.changed_at, now)
        posted = (at for at in saved.session.posted if saved.session.seats[at].is_person)
        in_hand = tuple(by_seat[at] or "" for at in posted)
        return RoomEntry(
            record.game, Role.HOST, view, friend, expires_at, names=names, in_hand=in_hand
        )

    @staticmethod
    def of_guest(record: Joined, seen: LastSeen, now: float) -> "RoomEntry":
        expires_at = min(seen.expires_at, now + LIFETIME)
        names = others_names(seen.view, seen.names or (seen.friend,) * 2)
        return RoomEntry(record.id, Role.GUEST, seen.view, seen.friend, expires_at, names=names)

    def is_open(self, now: float) -> bool:
        return self.view.ending not in OVER and now < self.expires_at
