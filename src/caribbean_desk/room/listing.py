"""The rooms that a player can go back to, read straight from the save file."""

from msgspec import Struct

from caribbean_desk.room.host.lifetime import time_left
from caribbean_desk.room.host.noticeboard import noticeboard
from caribbean_desk.room.host.roster import HOST, names_by_seat
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.room.protocol.presence import others_names
from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.records.clubs import Noticeboard, Results
from caribbean_desk.storage.records.games import SavedGame
from caribbean_desk.storage.records.rooms import Hosted, Joined, LastSeen
from engine.session.state import Ending
from engine.session.view import View, view_for


class RoomEntry(Struct, frozen=True):
    key: str
    """Names the seat to the lobby. It is no secret, and lasts across restarts."""
    is_hosted: bool
    view: View
    """As last saved: the table, the balance, the phase."""
    expires_at: float
    has_expired: bool
    names: tuple[str, ...]
    """The others'."""
    club: Noticeboard | None
    in_hand: tuple[str, ...] = ()
    """In a hosted room, everybody who has a bet down."""
    held_elsewhere: bool = False

    @staticmethod
    def of_host(record: Hosted, saved: SavedGame, database: Database, now: float) -> "RoomEntry":
        session, board = saved.session, None
        view, by_seat = view_for(session, HOST), names_by_seat(record, session)
        if record.club:
            results = Results(database, record.room_name).all()
            board = noticeboard(record.club, record.code, results, by_seat[HOST] or "")
        # Expiring is itself the last change.
        left = time_left(saved.changed_at, now) - LIFETIME * (view.ending is Ending.EXPIRED)
        in_hand = tuple(by_seat[at] or "" for at in session.posted if session.seats[at].is_person)
        names, has_expired = others_names(view, by_seat), left <= 0 and not board
        return RoomEntry(record.game, True, view, now + left, has_expired, names, board, in_hand)

    @staticmethod
    def of_guest(record: Joined, seen: LastSeen, now: float) -> "RoomEntry":
        view = seen.view
        expires_at = min(seen.expires_at, now + LIFETIME * (view.ending is not Ending.EXPIRED))
        names = others_names(view, seen.names or (seen.friend,) * 2)
        has_expired = expires_at <= now and not seen.club
        return RoomEntry(record.id, False, view, expires_at, has_expired, names, seen.club)
