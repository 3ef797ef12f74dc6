"""Who gets a seat, and who was turned away, for the host to do something about."""

import logging
from collections.abc import Callable

from msgspec.structs import replace

from caribbean_desk.play.seat import Attendance
from caribbean_desk.room.host.club import ClubKeeper, with_member
from caribbean_desk.room.host.roster import Roster, distinct_name, hashed
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import CLUB, can_follow
from caribbean_desk.room.protocol.messages import Knock
from caribbean_desk.room.protocol.v2 import Features
from caribbean_desk.storage.records.clubs import Membership
from caribbean_desk.storage.records.rooms import Occupant
from engine.session import rules
from engine.session.seating import spare_companions
from engine.session.state import SeatStatus, Session
from engine.session.view import view_for

_KNOCKS_KEPT = 5
_FORMER_KEPT = 200
_log = logging.getLogger(__name__)


class Door:
    def __init__(self, roster: Roster, club: ClubKeeper, changed: Callable[[], None]) -> None:
        self._roster, self._game = roster, roster.game
        self._club = club
        self._changed = changed
        self._knocks: dict[str, tuple[Knock, bytes]] = {}
        """By name, each with the hash of the credential that was shown."""
        self._declined: set[bytes] = set()
        """Those to be told no when they next ask. After that they may ask afresh."""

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
        if hashed(credential) in self._declined:
            self._declined.remove(hashed(credential))
            raise RoomError(Trouble.DECLINED)
        club = self._roster.record.club
        if club and not club.active and CLUB in features:  # On a server: nobody could say yes.
            self._club.enrol(club, name, hashed(credential))
        member = self._club.member(hashed(credential))
        newcomer = Occupant(member.name if member else name, hashed(credential), features=features)
        session = rules.make_room(self._game.session)
        if obstacle := self._obstacle(session, newcomer):
            if obstacle is Trouble.SEAT_SOON and session is not self._game.session:
                self._game.apply(session)
            self._note_knock(Knock(newcomer.name, obstacle), hashed(credential))
            raise RoomError(obstacle)
        self._knocks.pop(newcomer.name, None)
        staying = (
            s.name for s in session.seats if s.is_person and s.status is not SeatStatus.LEAVING
        )
        return self._seat(session, replace(newcomer, name=distinct_name(newcomer.name, staying)))

    def readmit(self, credential: bytes, features: Features, leaving: bool = False) -> int:
        """A club's member is given a new seat if need be, unless they come to leave the club."""
        roster = self._roster
        seat, member = roster.seat_of(credential), self._club.member(hashed(credential))
        if member and member.status is Membership.ACTIVE:
            if leaving:
                roster.amend(with_member(roster.record, member, Membership.LEFT))
                self._changed()
            elif seat is None:
                return self.admit(member.name, credential, features)
        if seat is None:
            known = hashed(credential) in (each.credential_hash for each in roster.everyone)
            raise RoomError(Trouble.REMOVED if known or member else Trouble.NOT_SEATED)
        if (occupant := roster.record.occupants[seat]).features != features:
            updated = replace(occupant, features=features)
            roster.amend_even_if_unsaved(roster.with_occupant(seat, updated))
        return seat

    def set_closed(self, closed: bool) -> None:
        self._roster.amend(replace(self._roster.record, door_closed=closed))
        self._changed()

    def let_in(self, name: str) -> None:
        """Somebody who was removed may take a seat again, or somebody new may join the club."""
        _, credential_hash = self._knocks.get(name, (None, b""))
        if club := self._roster.record.club:
            known = (at.credential_hash for at in club.members if at.name == name)
            if credential_hash := credential_hash or next(known, None) or b"":
                self._club.enrol(club, name, credential_hash)
        self._knocks.pop(name, None)
        record, asker = self._roster.record, Occupant(name, credential_hash)
        occupants, former = (
            tuple(replace(each, barred=each.barred and not _is(each, asker)) for each in people)
            for people in (record.occupants, record.former)
        )
        self._roster.amend(replace(record, occupants=occupants, former=former))
        self._changed()

    def decline(self, name: str) -> None:
        if name in self._knocks:
            self._declined.add(self._knocks.pop(name)[1])

    def _obstacle(self, session: Session, newcomer: Occupant) -> Trouble | None:
        club, features = self._roster.record.club, newcomer.features or ()
        member = self._club.member(newcomer.credential_hash)
        status = member.status if member else None
        is_barred = any(each.barred and _is(each, newcomer) for each in self._roster.everyone)
        if is_barred or status is Membership.REMOVED:
            return Trouble.REMOVED
        if not (session.vacancies or spare_companions(session)):
            return Trouble.FULL
        if self.is_closed and status is not Membership.ACTIVE:
            return Trouble.DOOR_CLOSED
        if not can_follow(features, view_for(session, 0)) or (club and CLUB not in features):
            return Trouble.OTHER_VERSION
        if club and status is not Membership.ACTIVE:
            return Trouble.NOT_A_MEMBER
        return None if session.vacancies else Trouble.SEAT_SOON

    def _seat(self, session: Session, newcomer: Occupant) -> int:
        roster, record = self._roster, self._roster.record
        seat = rules.next_free_seat(session)
        number = session.seats[seat].occupant
        newcomer = replace(newcomer, number=number, first_line=record.lines_said)
        earlier = (each for each in record.occupants[seat : seat + 1] if each.credential_hash)
        former = (*record.former, *earlier)[-_FORMER_KEPT:]
        record = roster.with_occupant(seat, newcomer)
        record = replace(record, former=former, door_closed=self.is_closed)
        # The newcomer is about to connect, and must not be shown as lost meanwhile.
        roster.mark(seat, Attendance.PRESENT)
        with roster.amending(record) as save:
            self._game.apply(rules.admit(self._game.session, newcomer.name), save)
        return seat

    def _note_knock(self, knock: Knock, credential_hash: bytes) -> None:
        """The host hears of each person once, however often they try."""
        if knock not in self.knocks:
            self._knocks.pop(knock.name, None)
            self._knocks[knock.name] = knock, credential_hash
            self._knocks = dict([*self._knocks.items()][-_KNOCKS_KEPT:])
            cause = knock.reason.cause
            _log.info("Room %s turned %r away: %s", self._roster.room_name, knock.name, cause)
            self._changed()


def _is(known: Occupant, newcomer: Occupant) -> bool:
    """A new profile has a new credential, so a name is enough to be known by."""
    same_name = newcomer.name and known.name.casefold() == newcomer.name.casefold()
    return bool(same_name) or known.credential_hash == newcomer.credential_hash
