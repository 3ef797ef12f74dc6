"""The quizzes with no set length: the player's own mistakes, and the drills."""

from collections import deque
from collections.abc import Collection, Sequence
from random import Random

from caribbean_desk.storage.database.connection import Database
from caribbean_desk.storage.records.practice import Corrections, Mistake, Progress, Score
from caribbean_desk.study.drills import Drill, Held
from caribbean_desk.study.open_hands import both_sides
from caribbean_desk.study.practice import Grade, Question, Quiz, neighbour
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.tables.table import Table

REST = 3
"""A mistake that is missed again comes back after this many others."""
STREAK_TO_PASS = 2

_WEIGHT_BY_STREAK = (6, 6, 1)
_MOST_DEALS = 8


class OwnMistakes(Quiz):
    """Those still to correct or, if any are given, just those hands. Each until it passes."""

    def __init__(
        self,
        database: Database,
        ids: Collection[int] = (),
        positions: Sequence[Position] = (),
    ) -> None:
        super().__init__()
        self._progress = Progress(database)
        chosen = [Mistake(0, each, None, b"") for each in positions] + self._progress.mistakes(ids)
        self._chosen = deque(chosen) if ids or positions else None
        self._chosen_in_all = len(chosen)
        self._lately = deque[int](maxlen=REST)
        self.mistake: Mistake | None = None
        """The one last asked."""

    def corrections(self) -> Corrections:
        if self._chosen is None:
            return self._progress.corrections()
        return Corrections(self._chosen_in_all, self._chosen_in_all - len(self._chosen))

    def _question(self) -> Question | None:
        if self._chosen is None:
            self.mistake = self._progress.next_mistake(resting=self._lately)
        else:
            self.mistake = next(iter(self._chosen), None)
        position = self.mistake.position if self.mistake else None
        return Question(position, exact(position)) if position else None

    def _save(self, passed: bool) -> None:
        assert self.mistake
        self._lately.append(self.mistake.hand)
        if self._chosen:
            self._chosen.popleft()
            if not passed:
                self._chosen.insert(REST, self.mistake)
        self._progress.record_retry(self.mistake, passed)


class DrillQuiz(Quiz):
    """A topic takes two passes running, on hands with different answers."""

    table: Table

    def __init__(
        self, database: Database, table: Table, drill: Drill, random: Random | None = None
    ) -> None:
        super().__init__()
        self.table, self.drill, self.topic = table, drill, ""
        self._progress, self._random = Progress(database), random or Random()
        self._last_moves: dict[str, Move] = {}

    def scores(self) -> dict[str, Score]:
        """For every topic of the drill, in order."""
        saved = self._progress.scores(self.table, self.drill)
        topics = (each for each in self.drill.topics if self.table.buying or each != Held.DRAW)
        return {topic: saved.get(topic, Score()) for topic in topics}

    def _question(self) -> Question:
        scores = self.scores()
        self.topic = self._next_topic(scores)
        is_second, last = (
            scores[self.topic].streak % STREAK_TO_PASS,
            self._last_moves.get(self.topic),
        )
        if self.drill is Drill.OPEN_HANDS:
            sides = both_sides(self.table, self.topic, self._random)
            others = [each for each in sides if is_second and each.solution.best.move is not last]
            question = self._random.choice(others or sides)
        else:
            question = self._telling_question()
            question = self._not_answered_by(last, question) if is_second else question
        self._last_moves[self.topic] = question.solution.best.move
        return question

    def _save(self, passed: bool) -> None:
        self._progress.record_drill(self.table, self.drill, self.topic, passed)

    def _telling_question(self) -> Question:
        """A hand that cannot be played wrong would teach nothing."""
        for _ in range(_MOST_DEALS):
            question = Question.at(self.table, self.drill.deal(self.topic, self._random))
            if Grade.MISS in map(question.grade, question.solution.values):
                break
        return question

    def _not_answered_by(self, move: Move | None, near: Question) -> Question:
        """This question or one a card away, on which that move is a miss."""
        move = move or near.solution.best.move

        def defeats_it(question: Question) -> bool:
            alike = (action for action in question.solution.values if action.move is move)
            return all(question.grade(action) is Grade.MISS for action in alike)

        for _ in range(_MOST_DEALS):
            if defeats_it(near):
                break
            deal = near.position.cards, near.position.upcard
            other = neighbour(deal, self._random, lambda d: defeats_it(Question.at(self.table, d)))
            near = Question.at(self.table, other) if other else self._telling_question()
        return near

    def _next_topic(self, scores: dict[str, Score]) -> str:
        """Every topic once, then the shaky ones most often, and never one twice running."""
        others = {topic: score for topic, score in scores.items() if topic != self.topic}
        if untried := [topic for topic, score in others.items() if not score.answers]:
            return self._random.choice(untried)
        weights = [_WEIGHT_BY_STREAK[min(each.streak, STREAK_TO_PASS)] for each in others.values()]
        return self._random.choices(list(others), weights)[0]
