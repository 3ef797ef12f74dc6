"""Who has, or has had, each seat of a room: its record, read beside its session."""

import hashlib
import hmac
from itertools import chain, count

from msgspec.structs import replace

from caribbean_desk.room.protocol.v2 import LONGEST_NAME
from caribbean_desk.storage.records.rooms import Hosted, Occupant
from engine.session.state import Session, Status

_NOBODY = Occupant("", number=-1)
_FORMER_KEPT = 200


def holder(record: Hosted, session: Session, seat: int) -> Occupant | None:
    """None once the seat has been given up, even if its last hand is still being played."""
    if seat >= min(len(record.occupants), len(session.seats)):
        return None
    state, occupant = session.seats[seat], record.occupants[seat]
    holds = state.is_person and state.status is not Status.LEAVING
    return occupant if holds and occupant.number == state.occupant else None


def hashed(credential: bytes) -> bytes:
    return hashlib.sha256(credential).digest()


def has(occupant: Occupant, credential: bytes) -> bool:
    return hmac.compare_digest(occupant.credential_hash or b"", hashed(credential))


def seat_with(record: Hosted, session: Session, credential: bytes) -> int | None:
    seats = (at for at, each in enumerate(record.occupants) if has(each, credential))
    return next((seat for seat in seats if holder(record, session, seat)), None)


def everyone(record: Hosted) -> tuple[Occupant, ...]:
    return *record.occupants, *record.former


def is_barred(record: Hosted, name: str, credential: bytes) -> bool:
    return any(each.barred and _answers_to(each, name, credential) for each in everyone(record))


def with_occupant(record: Hosted, seat: int, occupant: Occupant) -> Hosted:
    occupants = record.occupants + (_NOBODY,) * (seat - len(record.occupants))
    return replace(record, occupants=(*occupants[:seat], occupant, *occupants[seat + 1 :]))


def with_newcomer(record: Hosted, seat: int, newcomer: Occupant) -> Hosted:
    earlier = (each for each in record.occupants[seat : seat + 1] if each.credential_hash)
    former = (*record.former, *earlier)[-_FORMER_KEPT:]
    return with_occupant(replace(record, former=former), seat, newcomer)


def with_pardon(record: Hosted, name: str, credential: bytes) -> Hosted:
    def pardoned(people: tuple[Occupant, ...]) -> tuple[Occupant, ...]:
        return tuple(
            replace(each, barred=False) if _answers_to(each, name, credential) else each
            for each in people
        )

    return replace(record, occupants=pardoned(record.occupants), former=pardoned(record.former))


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


def distinct_name(name: str, session: Session) -> str:
    """With a number after it, if somebody at the table has it already."""
    staying = (
        seat for seat in session.seats if seat.is_person and seat.status is not Status.LEAVING
    )
    in_use = {seat.name.casefold() for seat in staying if seat.name}
    numbered = (f"{name[: LONGEST_NAME - 2].rstrip()} {number}" for number in count(2))
    return next(each for each in chain([name], numbered) if each.casefold() not in in_use)


def _answers_to(occupant: Occupant, name: str, credential: bytes) -> bool:
    """A new profile has a new credential, so a name is enough to be known by."""
    return has(occupant, credential) or bool(name and occupant.name.casefold() == name.casefold())
