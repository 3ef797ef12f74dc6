"""Open hands: one deal, with open cards that keep its best move and others that change it."""

from fractions import Fraction
from random import Random

from msgspec.structs import replace

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.records.course import CourseProgress
from caribbean_desk.study.course import OPEN_HANDS
from caribbean_desk.study.drills import Drill, Held
from caribbean_desk.study.practice import Question, Quiz
from engine.advice.exact import exact
from engine.advice.open_hands.causes import Chance, cause_of_change
from engine.hands.cards import DECK, HAND_SIZE
from engine.session.policy import MOST_SEATS
from engine.tables.table import Table

_SEEN = HAND_SIZE * (MOST_SEATS - 1)
_TRIES_PER_DEAL, _MOST_DEALS = 12, 150
_LEAD, _PLAIN_LEAD = Fraction(4, 100), Fraction(10, 100)
"""In antes: how far the best move must be ahead in a drill, and in the lesson."""
_TAUGHT = (Held.NOTHING, Held.SMALL_PAIR)


def both_sides(table: Table, topic: str, random: Random, plain: bool = False) -> list[Question]:
    """The usual answer, then the changed one. Under strange pays there may be only the first.

    If `plain`, the change comes from the dealer's chance of qualifying, as the lesson teaches.
    """
    for _ in range(_MOST_DEALS):
        blind = Question.at(table, Drill.OPEN_HANDS.deal(topic, random))
        position, sides = blind.position, {}
        rest = [card for card in DECK if card not in (*position.cards, position.upcard)]
        for _ in range(_TRIES_PER_DEAL):
            seen = replace(position, seen=tuple(random.sample(rest, _SEEN)))
            question = Question(seen, exact(seen), strict=True)
            changed = question.solution.best.move is not blind.solution.best.move
            clear = question.lead >= (_PLAIN_LEAD if plain else _LEAD)
            if changed not in sides and clear and (not changed or _is_explained(question, plain)):
                sides[changed] = question
            if len(sides) == 2:
                return [sides[False], sides[True]]
    return [question]


def _is_explained(question: Question, plain: bool) -> bool:
    """Whether there are cards to point at."""
    cause = cause_of_change(question.position)
    return bool(cause and cause.group and (cause.chance is Chance.QUALIFY or not plain))


class OpenHandsLesson(Quiz):
    """A weak hand that becomes worth a raise, and a small pair that no longer is."""

    length, pass_mark = 8, 7
    table: Table

    def __init__(self, database: Database, table: Table) -> None:
        super().__init__()
        self._database, self.table, self.random = database, table, Random()
        self._plan = [(topic, side) for topic in _TAUGHT * 2 for side in (0, -1)]
        self.random.shuffle(self._plan)

    def examples(self) -> list[Question]:
        return [question for topic in _TAUGHT for question in self._sides(topic)]

    def sequel(self) -> Quiz | None:
        return None if self.passed else OpenHandsLesson(self._database, self.table)

    def _sides(self, topic: str) -> list[Question]:
        return both_sides(self.table, topic, self.random, plain=True)

    def _question(self) -> Question:
        topic, side = self._plan[len(self.marks)]
        return self._sides(topic)[side]

    def _save(self, passed: bool) -> None:
        if len(self.marks) == self.length:
            CourseProgress(self._database).record(OPEN_HANDS, self.passed)
