"""Why a newcomer is turned away, and the latest who were, for the host to do something about."""

from caribbean_desk.play.seat import Knock
from caribbean_desk.room.host import roster
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.features import can_follow
from caribbean_desk.storage.records.rooms import Hosted
from engine.session.seating import spare_companions
from engine.session.state import Session
from engine.session.view import view_for

_KNOCKS_KEPT = 3


def is_closed(record: Hosted, session: Session) -> bool:
    """Never in a server's room that everybody has left, since nobody could open it again."""
    return record.door_closed and any(seat.is_person for seat in session.seats)


def obstacle(
    record: Hosted, session: Session, name: str, credential: bytes, features: tuple[str, ...]
) -> Trouble | None:
    if roster.is_barred(record, name, credential):
        return Trouble.REMOVED
    if not (session.vacancies or spare_companions(session)):
        return Trouble.FULL
    if is_closed(record, session):
        return Trouble.DOOR_CLOSED
    if not can_follow(features, view_for(session, 0)):
        return Trouble.OTHER_VERSION
    return None if session.vacancies else Trouble.SEAT_SOON


class Knocks:
    """One for each name, with the credential that was shown."""

    def __init__(self) -> None:
        self._by_name: dict[str, tuple[Knock, bytes]] = {}

    @property
    def latest(self) -> tuple[Knock, ...]:
        return tuple(knock for knock, _ in self._by_name.values())

    def add(self, knock: Knock, credential: bytes) -> None:
        self.pop(knock.name)
        kept = [*self._by_name.items(), (knock.name, (knock, credential))]
        self._by_name = dict(kept[-_KNOCKS_KEPT:])

    def pop(self, name: str) -> bytes:
        """Returns the credential, if there was one."""
        return self._by_name.pop(name, (None, b""))[1]
