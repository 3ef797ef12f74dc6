"""Finding, ordering and summing finished hands by their columns, without decoding any."""

from collections.abc import Iterator
from enum import Enum

import msgspec
from msgspec import Struct

from caribbean_desk.storage.codec import decode
from caribbean_desk.storage.database.connection import Database
from engine.advice.review import MISTAKE_PERCENT, is_mistake
from engine.chips import Chips
from engine.deal.actions import Move
from engine.deal.settlement import Outcome
from engine.hands.ranking import Strength
from engine.session.result import Totals

IS_MISTAKE = f"cost > 0 AND cost * 100 > ante * {MISTAKE_PERCENT}"
"""In SQL. The first test lets SQLite use the index `costly_hands`."""
SESSIONS_LISTED = 200
_QUARTER = 900
"""In seconds, as in the table `hand_totals`."""
_BATCH = 1500
"""Hands read at a time: about a frame's work."""


class Filter(Struct, frozen=True):
    """None lets everything through. Summaries heed neither `outcome` nor `mistakes_only`."""

    session: int | None = None
    table: str | None = None
    """A table's id."""
    outcome: Outcome | None = None
    mistakes_only: bool = False
    since: float | None = None
    until: float | None = None
    """These two are midnights, in seconds."""


class SortKey(Enum):
    PLAYED = "id"
    TABLE = "(SELECT table_name FROM sessions WHERE id = session)"
    HAND = "dealt_strength"
    DEALER = "dealer_strength"
    MOVE = "move"
    OUTCOME = "outcome"
    ANTE = "ante"
    SIDE_BETS = "(SELECT total(value) FROM json_each(extras))"
    NET = "net"
    LUCK = "luck"
    SKILL = "skill"
    COST = "cost / ante"


class PastSession(Struct, frozen=True, array_like=True):
    id: int
    table: str
    player: str
    friend: str | None
    started_at: float
    hands: int
    has_pot: bool
    face_up: bool


class Sums(Struct, frozen=True):
    totals: Totals
    net: Chips
    sessions: frozenset[int]
    ids: range
    """All the hands lie within it."""


class HandFigures(Struct, frozen=True, array_like=True, gc=False):
    id: int
    session: int
    ante: Chips
    move: Move
    outcome: Outcome
    dealt: Strength
    final: Strength
    dealer: Strength
    net: Chips
    luck: int
    skill: Chips
    expected: float
    cost: float
    balance: Chips
    advised: bool | None
    unjudged: bool
    offered: float | None
    """None unless hands were open."""
    extras: str | None

    @property
    def is_rated(self) -> bool:
        return self.advised is False and not self.unjudged and self.offered is None

    @property
    def is_mistake(self) -> bool:
        return not self.unjudged and is_mistake(self.cost, self.ante)

    @property
    def extra_nets(self) -> dict[str, Chips]:
        """Of the bonus, each side bet and the pot, where they were staked."""
        return decode(self.extras, dict[str, Chips]) if self.extras else {}


_SESSIONS = f"""
    SELECT id, table_name, player, friend, started_at,
        (SELECT total(hands) FROM hand_totals WHERE session = sessions.id),
        (SELECT json_extract(extras, '$.pot') IS NOT NULL FROM hands WHERE session = sessions.id),
        (SELECT offered IS NOT NULL FROM hands WHERE session = sessions.id)
    FROM sessions ORDER BY id DESC LIMIT {SESSIONS_LISTED}
"""
_FIGURES = """
    SELECT id, session, ante, move, outcome, dealt_strength, final_strength, dealer_strength,
        net, luck, skill, expected, cost, balance, advised, unjudged, offered, extras
    FROM hands
"""


class Catalogue:
    def __init__(self, database: Database) -> None:
        self._database = database

    def sessions(self) -> list[PastSession]:
        """The latest, newest first."""
        return self._database.typed_rows(PastSession, _SESSIONS)

    def tables(self) -> dict[str, str]:
        """Each id that has been played at, with its latest name."""
        latest = "SELECT table_id, table_name, max(id) FROM sessions GROUP BY 1 ORDER BY 3 DESC"
        rows = self._database.typed_rows(tuple[str, str, int], latest)
        return {identity: name for identity, name, _ in rows}

    def count(self) -> int:
        """How many hands there are, counted in totals or not."""
        [(hands,)] = self._database.rows("SELECT total(hands) FROM hand_totals")
        return int(hands)

    def find(self, wanted: Filter, key: SortKey, descending: bool) -> list[int]:
        """The ids of the hands that pass the filter. Among equals, the newest comes first."""
        passing, values = _where(
            {
                "session = ?": wanted.session,
                "+session IN (SELECT id FROM sessions WHERE table_id = ?)": wanted.table,
                "outcome = ?": wanted.outcome,
                f"{IS_MISTAKE} AND unjudged = ?": 0 if wanted.mistakes_only else None,
                "played_at >= ?": wanted.since,
                "played_at < ?": wanted.until,
            }
        )
        if key is SortKey.PLAYED:
            # The opening order must be quick. With no ORDER BY, SQLite reads only a small index.
            listed = f"SELECT json_group_array(id) FROM hands {passing}"
            [(ids,)] = self._database.rows(listed, values)
            return sorted(msgspec.json.decode(ids, type=list[int]), reverse=descending)
        order = f"ORDER BY {key.value} {'DESC' if descending else 'ASC'}, id DESC"
        rows = self._database.rows(f"SELECT id FROM hands {passing} {order}", values)
        return [hand for (hand,) in rows]

    def summary(self, scope: Filter) -> Sums | None:
        """At once, however long the history. With no session, of those that count in totals."""
        sessions = "sessions" if scope.session else "counted_sessions"
        wanted, names = _where({"id = ?": scope.session, "table_id = ?": scope.table})
        dated, dates = _where(
            {f"quarter * {_QUARTER} >= ?": scope.since, f"quarter * {_QUARTER} < ?": scope.until}
        )
        [(hands, luck, skill, unjudged, net, first, last, listed)] = self._database.typed_rows(
            tuple[float, float, float, float, float, int | None, int | None, str],
            "SELECT total(hands), total(luck), total(skill), total(unjudged), total(net),"
            " min(first_id), max(last_id), json_group_array(session)"
            f" FROM hand_totals {dated} AND session IN (SELECT id FROM {sessions} {wanted})",
            dates + names,
        )
        if first is None or last is None:
            return None
        totals = Totals(*map(int, (hands, luck, skill, unjudged)))
        found = msgspec.json.decode(listed, type=frozenset[int])
        return Sums(totals, int(net), found, range(first, last + 1))

    def of_session(self, session: int) -> list[HandFigures]:
        """One session's hands, oldest first."""
        return self._figures("WHERE session = ?", [session])

    def figures(self, scope: Filter, summary: Sums) -> Iterator[list[HandFigures]]:
        """The summary's hands, oldest first, in batches that are each quick and may be empty."""
        for start in summary.ids[::_BATCH]:
            passing, values = _where(
                {
                    "id >= ?": start,
                    "id < ?": min(start + _BATCH, summary.ids.stop),
                    "played_at >= ?": scope.since,
                    "played_at < ?": scope.until,
                }
            )
            hands = self._figures(passing, values)
            yield [hand for hand in hands if hand.session in summary.sessions]

    def _figures(self, where: str, values: list[object]) -> list[HandFigures]:
        return self._database.typed_rows(HandFigures, f"{_FIGURES} {where} ORDER BY id", values)


def _where(tests: dict[str, object]) -> tuple[str, list[object]]:
    """A clause of the tests whose value is not None, and those values."""
    used = {test: value for test, value in tests.items() if value is not None}
    return f"WHERE {' AND '.join(used) or 1}", list(used.values())
