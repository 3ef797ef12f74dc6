"""A club: what its host keeps, and the noticeboard that each member is given."""

from enum import StrEnum, auto

from msgspec import Struct

from caribbean_desk.storage.codec import RedactedStruct, encode
from caribbean_desk.storage.database.connection import Database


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
    name: str
    is_member: bool
    half_points: int
    played: int
    ahead: int
    """How often the reader finished ahead of this player."""
    behind: int


class Honour(Struct, frozen=True):
    """Who scored most in a season, or in an evening."""

    season: int
    ended_at: float
    contests: int
    names: tuple[str, ...]


class Noticeboard(RedactedStruct, frozen=True):
    name: str
    code: str
    first_code: str
    season: int
    reader: str
    lines: tuple[SeasonLine, ...]
    """The leader first."""
    evenings: tuple[Honour, ...]
    """The latest first, as are the champions."""
    champions: tuple[Honour, ...]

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
