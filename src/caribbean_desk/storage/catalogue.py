"""Finding, ordering and summing finished hands by their columns, without decoding any."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from caribbean_desk.storage.database import Database
from caribbean_desk.storage.errors import Damaged
from engine.actions import Move
from engine.chips import Chips
from engine.ranking import Strength
from engine.settlement import Outcome

T = TypeVar("T")


class Filter(Struct, frozen=True):
    """None lets everything through."""

    session: int | None = None
    table: str | None = None
    outcome: Outcome | None = None
    mistakes_only: bool = False


class SortKey(Enum):
    PLAYED = "id"
    TABLE = "(SELECT table_name FROM sessions WHERE id = session)"
    HAND = "dealt_strength"
    DEALER = "dealer_strength"
    MOVE = "move"
    OUTCOME = "outcome"
    ANTE = "ante"
    NET = "net"
    LUCK = "luck"
    SKILL = "skill"
    COST = "cost"


class PastSession(Struct, frozen=True, array_like=True):
    id: int
    table: str
    player: str
    friend: str | None
    started_at: float
    hands: int


class HandFigures(Struct, frozen=True, array_like=True, gc=False):
    id: int
    session: int
    ante: Chips
    move: Move
    dealt: Strength
    final: Strength
    dealer: Strength
    net: Chips
    luck: int
    skill: Chips
    expected: float
    cost: float
    balance: Chips


_SESSIONS = """
    SELECT id, table_name, player, friend, started_at,
        (SELECT count(*) FROM hands WHERE session = sessions.id)
    FROM sessions ORDER BY id DESC
"""
_FIGURES = """
    SELECT id, session, ante, move, dealt_strength, final_strength, dealer_strength,
        net, luck, skill, expected, cost, balance
    FROM hands
"""


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def sessions(self) -> list[PastSession]:
        """Newest first."""
        return self._read(list[PastSession], _SESSIONS)

    def count(self) -> int:
        """How many hands there are, counted in totals or not."""
        [(hands,)] = self._database.rows("SELECT count(*) FROM hands")
        return int(hands)

    def find(self, wanted: Filter, key: SortKey, descending: bool) -> list[int]:
        """The ids of the hands that pass the filter. Among equals, the newest comes first."""
        tests = {
            "session = ?": wanted.session,
            "+session IN (SELECT id FROM sessions WHERE table_name = ?)": wanted.table,
            "outcome = ?": wanted.outcome,
            "cost > ?": 0 if wanted.mistakes_only else None,
        }
        used = {test: value for test, value in tests.items() if value is not None}
        passing, values = f"FROM hands WHERE {' AND '.join(used) or 1}", list(used.values())
        if key is SortKey.PLAYED:
            # The opening order must be quick. With no ORDER BY, SQLite reads only a small index.
            [(ids,)] = self._database.rows(f"SELECT json_group_array(id) {passing}", values)
            return sorted(msgspec.json.decode(ids, type=list[int]), reverse=descending)
        order = f"ORDER BY {key.value} {'DESC' if descending else 'ASC'}, id DESC"
        return [hand for (hand,) in self._database.rows(f"SELECT id {passing} {order}", values)]

    def figures(self, session: int | None = None) -> list[HandFigures]:
        """One session's hands, or all that count in totals, oldest first."""
        if session is not None:
            return self._read(
                list[HandFigures], f"{_FIGURES} WHERE session = ? ORDER BY id", [session]
            )
        # The plus keeps SQLite off the index by session, after which it would have to sort.
        counted = "WHERE +session IN (SELECT id FROM counted_sessions) ORDER BY id"
        return self._read(list[HandFigures], f"{_FIGURES} {counted}")

    def _read(self, kind: type[T], sql: str, values: Sequence[Any] = ()) -> T:
        try:
            return msgspec.convert(self._database.rows(sql, values), kind)
        except msgspec.ValidationError as error:
            raise Damaged(self._database.path, str(error)) from error
