"""Practice: choosing the next question, and grading its answer. No chips move."""

from collections import deque
from enum import Enum, auto
from random import Random

from msgspec import Struct

from caribbean_desk.storage.practice import TOLERATED_PERCENT, Mistake, Progress, Score
from caribbean_desk.study.drills import Drill
from engine.actions import Action
from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.chips import CHIP
from engine.tables import Bet, Table

DRILL_BET = Bet(10 * CHIP)
REST = 3
"""A mistake that is missed again comes back after this many others."""

_WEIGHT_BY_STREAK = (6, 2, 1)
_MOST_DEALS = 5


class Grade(Enum):
    BEST = auto()
    CLOSE = auto()
    MISS = auto()

    @property
    def passes(self) -> bool:
        return self is not Grade.MISS


class Topic(Struct, frozen=True):
    drill: Drill
    name: str


class Question(Struct, frozen=True):
    position: Position
    solution: Solution
    source: Mistake | Topic

    def grade(self, action: Action) -> Grade:
        cost = self.solution.cost(action)
        if cost * 100 > self.position.bet.ante * TOLERATED_PERCENT:
            return Grade.MISS
        return Grade.CLOSE if cost else Grade.BEST


class Coach:
    """One sitting. Its methods raise `StorageError` if the save file fails."""

    def __init__(self, progress: Progress, random: Random | None = None) -> None:
        self._progress = progress
        self._random = random or Random()
        self._lately = deque[int](maxlen=REST)
        self._last_topic: Topic | None = None

    def from_mistakes(self) -> Question | None:
        """None when there is none left to correct."""
        mistake = self._progress.next_mistake(resting=self._lately)
        return Question(mistake.position, exact(mistake.position), mistake) if mistake else None

    def from_drill(self, drill: Drill, table: Table) -> Question:
        topic = self._last_topic = Topic(drill, self._next_topic(drill, table))
        for _ in range(_MOST_DEALS):
            position = Position(table, DRILL_BET, *drill.deal(topic.name, self._random))
            question = Question(position, exact(position), topic)
            if Grade.MISS in map(question.grade, question.solution.values):
                break  # A hand that cannot be played wrong would teach nothing.
        return question

    def record(self, question: Question, action: Action) -> None:
        source, passed = question.source, question.grade(action).passes
        if isinstance(source, Mistake):
            self._lately.append(source.hand)
            self._progress.record_retry(source, passed)
        else:
            self._progress.record_drill(question.position.table, source.drill, source.name, passed)

    def scores(self, drill: Drill, table: Table) -> dict[str, Score]:
        """For every topic of the drill, in order."""
        saved = self._progress.scores(table, drill)
        return {topic: saved.get(topic, Score()) for topic in drill.topics}

    def _next_topic(self, drill: Drill, table: Table) -> str:
        """Every topic once, then the shaky ones most often, and never one twice running."""
        scores = {
            topic: score
            for topic, score in self.scores(drill, table).items()
            if Topic(drill, topic) != self._last_topic
        }
        if untried := [topic for topic, score in scores.items() if not score.answers]:
            return self._random.choice(untried)
        longest = len(_WEIGHT_BY_STREAK) - 1
        weights = [_WEIGHT_BY_STREAK[min(score.streak, longest)] for score in scores.values()]
        return self._random.choices(list(scores), weights)[0]
