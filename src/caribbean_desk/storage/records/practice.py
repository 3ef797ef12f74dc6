"""Progress in practice: the mistakes still to correct, and the score in each drill."""

from collections.abc import Collection

from msgspec import Struct

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.errors import typed_errors
from caribbean_desk.storage.formats.values import read_reveal, read_table
from caribbean_desk.storage.records.catalogue import IS_MISTAKE
from engine.advice.position import Position
from engine.deal.actions import Action
from engine.tables.table import Table

_MISTAKES = f"""
    FROM hands INDEXED BY costly_hands LEFT JOIN practised_hands ON hand = hands.id
    WHERE {IS_MISTAKE} AND NOT unjudged
        AND +session IN (SELECT id FROM counted_sessions)
"""


class Mistake(Struct, frozen=True):
    hand: int
    position: Position
    played: Action | None
    """None if it was made in a quiz."""
    saved: bytes
    """The hand as stored, to check its identity: ids are reused once the history is erased."""


class Score(Struct, frozen=True):
    answers: int = 0
    passes: int = 0
    streak: int = 0
    """Passes since the last miss."""


class Corrections(Struct, frozen=True):
    mistakes: int
    corrected: int

    @property
    def left(self) -> int:
        return self.mistakes - self.corrected


class Progress:
    def __init__(self, database: Database) -> None:
        self._database = database

    def corrections(self) -> Corrections:
        (counts,) = self._database.rows(f"SELECT count(*), count(nullif(corrected, 0)) {_MISTAKES}")
        return Corrections(*counts)

    def next_mistake(self, resting: Collection[int] = ()) -> Mistake | None:
        """One that was missed again, else the costliest in antes. `resting` hands come last."""
        marks, ids = _listed(resting)
        first = f"""
            SELECT hands.id {_MISTAKES} AND corrected IS NOT 1
            ORDER BY hands.id IN ({marks}), answers IS NULL, answers, cost / ante DESC LIMIT 1"""
        return next(iter(self._read(first, ids)), None)

    def mistakes(self, ids: Collection[int]) -> list[Mistake]:
        """These hands, the costliest first, corrected or not."""
        return self._read(*_listed(ids))

    def _read(self, which: str, values: list[int]) -> list[Mistake]:
        rows = self._database.rows(
            "SELECT hands.id, rules, reveal, seat FROM hands JOIN sessions ON sessions.id = session"
            f" WHERE hands.id IN ({which}) ORDER BY cost / ante DESC",
            values,
        )
        found = []
        for hand, rules, saved, seat in rows:
            with typed_errors(self._database.path):
                table = read_table(rules)
                reveal = read_reveal(saved, table, seat)
            found.append(Mistake(hand, reveal.position(table), reveal.mine.action, saved))
        return found

    def record_retry(self, mistake: Mistake, passed: bool) -> None:
        self._database.write(
            "INSERT INTO practised_hands SELECT id, 1, ? FROM hands WHERE id = ? AND reveal = ?"
            " ON CONFLICT (hand) DO UPDATE"
            " SET answers = answers + 1, corrected = corrected OR excluded.corrected",
            [passed, mistake.hand, mistake.saved],
        )

    def scores(self, table: Table, drill: str) -> dict[str, Score]:
        """By topic, for those that have come up."""
        rows = self._database.rows(
            "SELECT topic, answers, passes, streak FROM drill_scores"
            " WHERE table_name = ? AND drill = ?",
            [table.id, drill],
        )
        return {topic: Score(*counts) for topic, *counts in rows}

    def record_drill(self, table: Table, drill: str, topic: str, passed: bool) -> None:
        self._database.write(
            "INSERT INTO drill_scores VALUES (?, ?, ?, 1, ?, ?)"
            " ON CONFLICT (table_name, drill, topic) DO UPDATE SET answers = answers + 1,"
            " passes = passes + excluded.passes, streak = (streak + 1) * excluded.passes",
            [table.id, drill, topic, passed, passed],
        )


def _listed(ids: Collection[int]) -> tuple[str, list[int]]:
    """For `IN (…)`. Never empty, since some SQLite versions turn `IN ()` into a column number."""
    return ", ".join("?" * (len(ids) + 1)), [0, *ids]
