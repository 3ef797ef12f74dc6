"""Who has, or has had, each seat of a room, and who is connected to it now."""

import hashlib
import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import chain, count
from typing import Protocol

from msgspec.structs import replace

from caribbean_desk.play.game import Game
from caribbean_desk.play.seat import Attendance
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.messages import News
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.clubs import LONGEST_NAME
from caribbean_desk.storage.records.rooms import Hosted, HostKind, Occupant, RoomRecords
from engine.session.policy import MOST_SEATS
from engine.session.state import SeatStatus, Session

HOST = 0
"""The seat of the player whose window serves the room."""

_NOBODY = Occupant("", number=-1)
_log = logging.getLogger(__name__)


class SeatListener(Protocol):
    """This process's window or a guest's connection, attached to a seat."""

    def refresh(self) -> None:
        """The room's state has changed."""

    def tell(self, news: News) -> None: ...

    def disconnect(self, reason: Trouble | None = None) -> None: ...


class Roster:
    def __init__(self, record: Hosted, game: Game) -> None:
        self.rooms = RoomRecords(game.store.database)
        self.record = record
        self.game = game
        self.room_name = record.room_name
        self.listeners: dict[int, SeatListener] = {}
        self.attendance = [Attendance.LOST] * MOST_SEATS
        self.gone_for = [0.0] * MOST_SEATS
        """Seconds with no link, counted only while the host runs."""

    @property
    def names(self) -> tuple[str | None, ...]:
        return names_by_seat(self.record, self.game.session)

    @property
    def everyone(self) -> tuple[Occupant, ...]:
        return *self.record.occupants, *self.record.former

    @property
    def guests(self) -> dict[int, Occupant]:
        """By seat. A seat that has been given up is not listed, even while its hand is in play."""
        seats = enumerate(zip(self.record.occupants, self.game.session.seats, strict=False))
        return {
            at: occupant
            for at, (occupant, seat) in seats
            if self.is_remote(at) and seat.is_person and seat.status is not SeatStatus.LEAVING
            if occupant.number == seat.occupant
        }

    def is_remote(self, seat: int) -> bool:
        return seat != HOST or self.record.keeper is HostKind.SERVER

    def mark(self, seat: int, attendance: Attendance) -> None:
        self.attendance[seat], self.gone_for[seat] = attendance, 0

    def seat_of(self, credential: bytes) -> int | None:
        wanted = hashed(credential)
        return next((at for at, who in self.guests.items() if who.credential_hash == wanted), None)

    def with_occupant(self, seat: int, occupant: Occupant) -> Hosted:
        seats = self.record.occupants + (_NOBODY,) * (seat - len(self.record.occupants))
        return replace(self.record, occupants=(*seats[:seat], occupant, *seats[seat + 1 :]))

    def amend(self, record: Hosted) -> None:
        """Change something outside the game, which does not put off the room's expiry."""
        self.rooms.save_hosted(record)
        self.record = record

    def amend_even_if_unsaved(self, record: Hosted) -> None:
        self.record = record
        with suppress(StorageError):
            self.amend(record)

    @contextmanager
    def amending(self, record: Hosted) -> Iterator[Callable[[], None]]:
        """Change the record together with the game. It yields the game's `also_save`.

        The record is set first, since the game tells its listeners as soon as it has saved.
        """
        before, saved, self.record = self.record, self.game.saved, record
        try:
            yield lambda: None if record is before else self.amend(record)
        finally:
            if self.game.saved is saved:
                self.record = before

    def log(self, seat: int, event: str) -> None:
        name = self.record.occupants[seat].name
        _log.info("Room %s, seat %d: %r %s", self.room_name, seat + 1, name, event)


def hashed(credential: bytes) -> bytes:
    return hashlib.sha256(credential).digest()


def distinct_name(name: str, others: Iterable[str]) -> str:
    """With a number after it, if one of the others has it already."""
    in_use = {each.casefold() for each in others if each}
    numbered = (f"{name[: LONGEST_NAME - 1 - len(n)].rstrip()} {n}" for n in map(str, count(2)))
    return next(each for each in chain([name], numbered) if each.casefold() not in in_use)


def names_by_seat(record: Hosted, session: Session) -> tuple[str | None, ...]:
    """Each seat's latest holder. A companion goes by its id."""
    people = {at: each.name for at, each in enumerate(record.occupants) if each != _NOBODY}
    return tuple(seat.companion or people.get(at) for at, seat in enumerate(session.seats))


def with_names(record: Hosted, session: Session) -> Session:
    """Sessions from before format 3 have their names only in the room's record."""
    names = names_by_seat(record, session)
    seats = (
        replace(s, name=s.name or name or "") for s, name in zip(session.seats, names, strict=True)
    )
    return replace(session, seats=tuple(seats))
