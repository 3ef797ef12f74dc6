"""Who gets a seat, and who was turned away, for the host to do something about."""

import logging
from collections.abc import Callable
from itertools import chain, count

from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance, Knock
from caribbean_desk.room.host.attendance import Register
from caribbean_desk.room.host.roster import Roster, hashed
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import can_follow
from caribbean_desk.room.protocol.v2 import LONGEST_NAME, Features
from caribbean_desk.storage.records.rooms import Occupant
from engine.session import rules
from engine.session.seating import spare_companions
from engine.session.state import Session, Status
from engine.session.view import view_for

_KNOCKS_KEPT = 3
_FORMER_KEPT = 200
_log = logging.getLogger(__name__)


class Door:
    def __init__(self, roster: Roster, register: Register, changed: Callable[[], None]) -> None:
        self._roster, self._game = roster, roster.game
        self._register = register
        self._changed = changed
        self._knocks: dict[str, tuple[Knock, bytes]] = {}
        """By name, each with the hash of the credential that was shown."""

    @property
    def is_closed(self) -> bool:
        """Never in a server's room that everybody has left, since nobody could open it again."""
        seats = self._game.session.seats
        return self._roster.record.door_closed and any(seat.is_person for seat in seats)

    @property
    def knocks(self) -> tuple[Knock, ...]:
        return tuple(knock for knock, _ in self._knocks.values())

    def admit(self, name: str, credential: bytes, features: Features) -> int:
        """Seat somebody who has proved the code. Asking again gives the same seat."""
        if self._roster.seat_of(credential) is not None:
            return self.readmit(credential, features)
        session = rules.make_room(self._game.session)
        newcomer = Occupant(name, hashed(credential), features=features)
        if obstacle := self._obstacle(session, newcomer):
            if obstacle is Trouble.SEAT_SOON and session is not self._game.session:
                self._game.apply(session)
            self._note_knock(Knock(name, obstacle), hashed(credential))
            raise RoomError(obstacle)
        self._knocks.pop(name, None)
        return self._seat(session, replace(newcomer, name=_distinct(name, session)))

    def readmit(self, credential: bytes, features: Features) -> int:
        roster = self._roster
        if (seat := roster.seat_of(credential)) is None:
            known = hashed(credential) in (each.credential_hash for each in roster.everyone)
            raise RoomError(Trouble.REMOVED if known else Trouble.NOT_SEATED)
        if (occupant := roster.record.occupants[seat]).features != features:
            updated = replace(occupant, features=features)
            roster.amend_even_if_unsaved(roster.with_occupant(seat, updated))
        return seat

    def set_closed(self, closed: bool) -> None:
        self._roster.amend(replace(self._roster.record, door_closed=closed))
        self._changed()

    def let_in(self, name: str) -> None:
        """Somebody who was removed may take a seat again."""
        record, asker = self._roster.record, Occupant(name, self._knocks.pop(name, (0, b""))[1])
        occupants, former = (
            tuple(replace(each, barred=each.barred and not _is(each, asker)) for each in people)
            for people in (record.occupants, record.former)
        )
        self._roster.amend(replace(record, occupants=occupants, former=former))
        self._changed()

    def _obstacle(self, session: Session, newcomer: Occupant) -> Trouble | None:
        if any(each.barred and _is(each, newcomer) for each in self._roster.everyone):
            return Trouble.REMOVED
        if not (session.vacancies or spare_companions(session)):
            return Trouble.FULL
        if self.is_closed:
            return Trouble.DOOR_CLOSED
        if not can_follow(newcomer.features or (), view_for(session, 0)):
            return Trouble.OTHER_VERSION
        return None if session.vacancies else Trouble.SEAT_SOON

    def _seat(self, session: Session, newcomer: Occupant) -> int:
        roster, record = self._roster, self._roster.record
        seat = rules.next_free_seat(session)
        number = session.seats[seat].occupant
        newcomer = replace(newcomer, number=number, first_line=record.lines_said)
        earlier = (each for each in record.occupants[seat : seat + 1] if each.credential_hash)
        former = (*record.former, *earlier)[-_FORMER_KEPT:]
        record = replace(roster.with_occupant(seat, newcomer), former=former, door_closed=False)
        # The newcomer is about to connect, and must not be shown as lost meanwhile.
        self._register.mark(seat, Attendance.PRESENT)
        with roster.amending(record) as save:
            self._game.apply(rules.admit(session, newcomer.name), save)
        return seat

    def _note_knock(self, knock: Knock, credential_hash: bytes) -> None:
        """The host hears of each person once, however often they try."""
        if knock not in self.knocks:
            self._knocks.pop(knock.name, None)
            self._knocks[knock.name] = knock, credential_hash
            self._knocks = dict([*self._knocks.items()][-_KNOCKS_KEPT:])
            cause = Trouble(knock.reason).cause
            _log.info("Room %s turned %r away: %s", self._roster.room_name, knock.name, cause)
            self._changed()


def _is(known: Occupant, newcomer: Occupant) -> bool:
    """A new profile has a new credential, so a name is enough to be known by."""
    same_name = newcomer.name and known.name.casefold() == newcomer.name.casefold()
    return bool(same_name) or known.credential_hash == newcomer.credential_hash


def _distinct(name: str, session: Session) -> str:
    """With a number after it, if somebody at the table has it already."""
    staying = (s for s in session.seats if s.is_person and s.status is not Status.LEAVING)
    in_use = {seat.name.casefold() for seat in staying if seat.name}
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in in_use)
