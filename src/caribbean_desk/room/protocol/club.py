"""A club on the wire. Field names are frozen, as in `v2.py`."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from caribbean_desk.room.protocol.code import ALPHABET, LENGTH
from caribbean_desk.room.protocol.limits import HONOURS_SHOWN, LONGEST_NAME, MOST_MEMBERS
from caribbean_desk.storage.codec import RedactedStruct
from engine.names import tidy_name

Code = Annotated[str, Meta(pattern=rf"^[{ALPHABET}]{{{LENGTH}}}\Z")]
Count = Annotated[int, Meta(ge=0, lt=1 << 31)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class ClubChange(StrEnum):
    FOUND = auto()
    RENAME = auto()
    REMOVE = auto()
    NEW_CODE = auto()
    CLOSE_SEASON = auto()
    DISBAND = auto()


class SeasonLine(Struct, frozen=True):
    name: Name
    is_member: bool
    half_points: Count
    played: Count
    ahead: Count
    behind: Count


class Honour(Struct, frozen=True):
    season: Count
    ended_at: Annotated[float, Meta(ge=0, lt=1 << 36)]
    contests: Count
    names: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=2 * MOST_MEMBERS)]


class Noticeboard(RedactedStruct, frozen=True):
    name: Name
    code: Code
    first_code: Code
    season: Count
    reader: Name
    lines: Annotated[tuple[SeasonLine, ...], Meta(max_length=MOST_MEMBERS)]
    evenings: Annotated[tuple[Honour, ...], Meta(max_length=HONOURS_SHOWN)]
    champions: Annotated[tuple[Honour, ...], Meta(max_length=HONOURS_SHOWN)]

    def __post_init__(self) -> None:
        honoured = (name for each in (*self.evenings, *self.champions) for name in each.names)
        names = {self.name, *(line.name for line in self.lines), *honoured}
        if any(tidy_name(name) != name for name in names):
            raise ValueError("a name is not plain text")
