"""Today's ten: close decisions drawn from the date, and so the same on every computer.

Players compare results, so what a date gives must never change.
"""

import hashlib
from collections.abc import Collection, Iterator
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from functools import lru_cache
from itertools import count

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.records.course import CourseProgress
from caribbean_desk.study.practice import Question, Quiz
from caribbean_desk.study.quizzes import OwnMistakes
from caribbean_desk.study.rating import is_obvious
from engine.deal.actions import Action, Move
from engine.hands.cards import DECK, HAND_SIZE
from engine.tables.table import CHARRON, CLASSIC, TABLES, Table

HANDS_A_DAY = 10
_CLOSE = (Fraction(1, 100), Fraction(15, 100))
"""In antes: the best move leads by more than the first, and by no more than the second."""
_GRACE = timedelta(minutes=30)
"""After midnight, in which to finish the ten that were begun before it."""


@lru_cache(maxsize=HANDS_A_DAY)
def question_of(table: Table, day: date, number: int) -> Question:
    """A move is drawn first, and then deals until one is a close call for it."""
    numbers = _numbers(f"ten-v1|{table.id}|{day.isoformat()}|{number}")
    moves = [move for move in Move if table.buying or move is not Move.BUY]
    move = moves[next(numbers) % len(moves)]
    while True:
        deck = list(DECK)
        upcard, *cards = (deck.pop(next(numbers) % len(deck)) for _ in range(HAND_SIZE + 1))
        if is_obvious(table, tuple(cards)):
            continue
        question = Question.at(table, (tuple(cards), upcard))
        if question.solution.best.move is move and _CLOSE[0] < question.lead <= _CLOSE[1]:
            return question


def _numbers(key: str) -> Iterator[int]:
    for block in count():
        digest = hashlib.sha256(f"{key}|{block}".encode()).digest()
        yield from (int.from_bytes(digest[at : at + 4]) for at in range(0, len(digest), 4))


class TodaysTen(Quiz):
    """Each answer is saved as it is given and cannot be given again, even in another window."""

    length = HANDS_A_DAY
    table: Table

    def __init__(self, database: Database, table: Table) -> None:
        """Only the built-in tables deal them, so another table gets those of the nearest."""
        super().__init__()
        self.table = TABLES.get(table.id) or (CHARRON if table.buying else CLASSIC)
        self._database, self._progress = database, CourseProgress(database)
        self._turn_to(datetime.now().date())

    @staticmethod
    def under_way(database: Database, usual: Table) -> "TodaysTen":
        """Those that the player has gone furthest with today, or else this table's."""
        today, days = datetime.now().date(), CourseProgress(database).daily_marks()
        tables = (usual, *TABLES.values())
        return TodaysTen(database, max(tables, key=lambda t: len(days.get((today, t.id), ()))))

    def next(self) -> Question | None:
        if self._is_past():
            self._turn_to(datetime.now().date())
        return super().next()

    def answer(self, question: Question, action: Action) -> None:
        if not self._is_past():
            super().answer(question, action)

    def missed(self) -> list[Question]:
        wrong = (number for number, passed in enumerate(self.marks) if not passed)
        return [question_of(self.table, self.day, number) for number in wrong]

    def sequel(self) -> Quiz | None:
        missed = [question.position for question in self.missed()]
        return OwnMistakes(self._database, positions=missed) if missed else None

    def finished_days(self) -> dict[date, int]:
        """The best score of each day on which all ten were answered, at any table."""
        days = self._progress.daily_marks().items()
        scores = ((day, sum(marks)) for (day, _), marks in days if len(marks) == HANDS_A_DAY)
        return dict(sorted(scores))

    def _turn_to(self, day: date) -> None:
        self.day = day
        self.marks = self._progress.daily_marks().get((day, self.table.id), [])

    def _is_past(self) -> bool:
        midnight = datetime.combine(self.day + timedelta(1), time())
        return datetime.now() >= midnight + _GRACE * bool(self.marks)

    def _question(self) -> Question:
        return question_of(self.table, self.day, len(self.marks))

    def _save(self, passed: bool) -> None:
        answered = len(self.marks)
        self._progress.record_daily(self.day, self.table.id, answered - 1, passed)
        self.marks = self._progress.daily_marks()[self.day, self.table.id][:answered]


def streak(finished: Collection[date], today: date) -> int:
    """The days in a row that are finished. Today does not break it until it is over."""
    last = today if today in finished else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in finished)
