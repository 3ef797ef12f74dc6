"""A club: what its host keeps, and the noticeboard that each member is sent and keeps as it is."""

from enum import StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct

from caribbean_desk.storage.codec import RedactedStruct, encode
from caribbean_desk.storage.database.connection import Database

LONGEST_NAME = 32
"""Of a player or a club."""
MOST_MEMBERS = 24
"""With any who have left since they played this season."""
HONOURS_SHOWN = 5
"""Of a club's evenings, and of its champions."""

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
_Count = Annotated[int, Meta(ge=0, lt=1 << 31)]


class Membership(StrEnum):
    ACTIVE = auto()
    LEFT = auto()
    REMOVED = auto()


class Member(Struct, frozen=True):
    name: str
    """Nobody else in the club ever has it, so results go by it."""
    credential_hash: bytes | None
    """None for the host."""
    since: float = 0
    """A founder has 0, so that the room's earlier contests count."""
    status: Membership = Membership.ACTIVE


class Club(RedactedStruct, frozen=True):
    name: str
    first_code: str
    """Members meet the host at a relay by it, so a change of code loses none of them."""
    members: tuple[Member, ...] = ()
    """Former ones too."""
    season: int = 1
    is_disbanded: bool = False

    @property
    def active(self) -> list[Member]:
        return [each for each in self.members if each.status is Membership.ACTIVE]


class ContestResult(Struct, frozen=True):
    season: int
    ended_at: float
    places: dict[str, int]


class SeasonLine(Struct, frozen=True):
    name: Name
    is_member: bool
    half_points: _Count
    played: _Count
    ahead: _Count
    """How often the reader finished ahead of this player."""
    behind: _Count


class Honour(Struct, frozen=True):
    """Who scored most in a season, or in an evening."""

    season: _Count
    ended_at: Annotated[float, Meta(ge=0, lt=1 << 36)]
    contests: _Count
    names: Annotated[tuple[Name, ...], Meta(min_length=1, max_length=2 * MOST_MEMBERS)]


class Noticeboard(RedactedStruct, frozen=True):
    """Protocol 2 and save format 4 both have this shape."""

    name: Name
    code: str
    first_code: str
    season: _Count
    reader: Name
    lines: Annotated[tuple[SeasonLine, ...], Meta(max_length=MOST_MEMBERS)]
    """The leader first."""
    evenings: Annotated[tuple[Honour, ...], Meta(max_length=HONOURS_SHOWN)]
    """The latest first, as are the champions."""
    champions: Annotated[tuple[Honour, ...], Meta(max_length=HONOURS_SHOWN)]

    @property
    def has_begun(self) -> bool:
        """Whether the season has."""
        return any(line.played for line in self.lines)

    def place_of(self, line: SeasonLine) -> int:
        return 1 + sum(other.half_points > line.half_points for other in self.lines)


class Results:
    def __init__(self, database: Database, room: str) -> None:
        self._database, self._room = database, room

    def add(self, session: int, result: ContestResult) -> None:
        """A session has one result: any later one is ignored."""
        row = [self._room, session, result.season, result.ended_at, encode(result.places)]
        self._database.write("INSERT OR IGNORE INTO room_results VALUES (?, ?, ?, ?, ?)", row)

    def all(self) -> list[ContestResult]:
        """Oldest first."""
        wanted = "SELECT season, ended_at, places FROM room_results WHERE room = ? ORDER BY session"
        return [
            ContestResult(season, ended_at, self._database.decode(places, dict[str, int]))
            for season, ended_at, places in self._database.rows(wanted, [self._room])
        ]
