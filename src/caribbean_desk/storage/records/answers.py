"""The one table of answers. Scores, streaks, personal bests and the rating are all read from it."""

import time

from msgspec import Struct
from msgspec.structs import astuple

from caribbean_desk.storage.database.connection import Database
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.advice.review import is_mistake
from engine.deal.actions import Action
from engine.hands.cards import spell
from engine.practice.kinds import Decision

RATED_ANSWERS = 6000
"""A rating looks no further back."""

_NEW_ANSWER = f"INSERT OR IGNORE INTO answers VALUES (NULL{', ?' * 15})"
_HANDS_RATED, _HANDS_LOOKED_AT = 3000, 20_000
"""Of the history's latest. Older ones would weigh next to nothing."""
_HANDS_TO_COPY = f"""
    SELECT id FROM (
        SELECT id FROM hands
        WHERE id > (SELECT max(id) FROM hands) - {_HANDS_LOOKED_AT}
            AND advised = 0 AND NOT unjudged AND offered IS NULL
            AND +session IN (SELECT id FROM counted_sessions)
        ORDER BY id DESC LIMIT {_HANDS_RATED}
    ) AS latest
    WHERE NOT EXISTS (SELECT 1 FROM answers WHERE hand = latest.id AND holding IS NOT NULL)
"""
_THEME_SCORES = """
    SELECT topic, count(*), sum(is_right), sum(id > ifnull(last_miss, 0)) FROM (
        SELECT id, topic, is_right,
            max(CASE WHEN NOT is_right THEN id END) OVER (PARTITION BY topic) AS last_miss
        FROM answers WHERE activity IN ('theme', 'lesson', 'drill', 'review')
    ) GROUP BY topic
"""


class AnswerKey(Struct, frozen=True):
    """Where an answer belongs. A place takes only the first that it is given."""

    activity: str
    sitting: str
    number: int
    topic: str = ""


class Score(Struct, frozen=True, array_like=True):
    name: str
    """Of a sitting or a theme."""
    answers: int
    right: int
    streak: int = 0
    """In a theme, the right answers since the last miss."""


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(
        self,
        place: AnswerKey,
        position: Position,
        action: Action,
        rated: bool = True,
        hand: int | None = None,
        when: float | None = None,
    ) -> None:
        """An answer with open cards is never rated. `hand` is its id, if it is in the history."""
        solution = exact(position)
        decision = astuple(Decision.of(position, solution, action))
        self._database.write(
            _NEW_ANSWER,
            [
                *(place.activity, position.table.id, place.topic, place.sitting, place.number),
                time.time() if when is None else when,
                not is_mistake(solution.cost(action), position.bet.ante),
                *(spell((*position.cards, position.upcard, *position.seen)), str(action), hand),
                *(decision if rated and not position.seen else [None] * len(decision)),
            ],
        )

    def marks(self, activity: str, table_id: str, topic: str, sitting: str) -> list[bool]:
        rows = self._database.rows(
            "SELECT is_right FROM answers"
            " WHERE activity = ? AND table_id = ? AND topic = ? AND sitting = ? ORDER BY number",
            [activity, table_id, topic, sitting],
        )
        return [bool(is_right) for (is_right,) in rows]

    def sittings(self, activity: str, table_id: str, topic: str = "") -> list[Score]:
        """The oldest first."""
        return self._database.typed_rows(
            Score,
            "SELECT sitting, count(*), sum(is_right) FROM answers"
            " WHERE activity = ? AND table_id = ? AND topic = ? GROUP BY sitting ORDER BY max(id)",
            [activity, table_id, topic],
        )

    def theme_scores(self) -> dict[str, Score]:
        """By topic, over every table."""
        return {score.name: score for score in self._database.typed_rows(Score, _THEME_SCORES)}

    def decisions(self, before: float = float("inf")) -> list[Decision]:
        """The latest rated answers, the oldest first."""
        return self._database.typed_rows(
            Decision,
            "SELECT holding, best, lead, played, cost FROM answers WHERE holding IS NOT NULL"
            f" AND answered_at < ? ORDER BY answered_at DESC, id DESC LIMIT {RATED_ANSWERS}",
            [before],
        )[::-1]

    def first_answered(self, activity: str) -> float | None:
        """When, in seconds."""
        first = "SELECT min(answered_at) FROM answers WHERE activity = ?"
        return self._database.typed_rows(tuple[float | None], first, [activity])[0][0]

    def hands_to_copy(self) -> list[int]:
        """The history's unaided hands that are not here yet, the latest first."""
        return sorted((hand for (hand,) in self._database.rows(_HANDS_TO_COPY)), reverse=True)

    def passes(self) -> set[str]:
        return {lesson for (lesson,) in self._database.rows("SELECT lesson FROM passes")}

    def record_pass(self, lesson: str) -> None:
        self._database.write("INSERT OR IGNORE INTO passes VALUES (?)", [lesson])
