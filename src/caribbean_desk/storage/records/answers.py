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

_NEW_ANSWER = f"INSERT OR IGNORE INTO answers VALUES (NULL{', ?' * 15})"


class Place(Struct, frozen=True):
    """Where an answer belongs. A place takes only the first that it is given."""

    activity: str
    sitting: str
    number: int
    topic: str = ""


class Answers:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(
        self,
        place: Place,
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
