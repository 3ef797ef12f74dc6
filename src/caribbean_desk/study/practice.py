"""Questions and their grading. No chips move in practice."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from enum import Enum, auto
from fractions import Fraction
from random import Random

from msgspec import Struct

from engine.advice.exact import Solution, exact
from engine.advice.position import Position
from engine.advice.review import is_mistake
from engine.deal.actions import Action
from engine.hands.cards import DECK, HAND_SIZE, Card, Cards
from engine.tables.table import Bet, Table

Deal = tuple[Cards, Card]
"""Five cards and the upcard."""


def usual_bet(table: Table) -> Bet:
    return Bet(table.usual_ante)


class Grade(Enum):
    BEST = auto()
    CLOSE = auto()
    MISS = auto()

    @property
    def passes(self) -> bool:
        return self is not Grade.MISS


class Question(Struct, frozen=True):
    position: Position
    solution: Solution
    strict: bool = False
    """Only the best move passes, however close another comes."""

    @staticmethod
    def at(table: Table, deal: Deal, strict: bool = False) -> "Question":
        position = Position(table, usual_bet(table), *deal)
        return Question(position, exact(position), strict)

    @property
    def lead(self) -> Fraction:
        """How far the best move is ahead of any other, in antes."""
        solution = self.solution
        others = (each for each in solution.values if each.move is not solution.best.move)
        return min(map(solution.cost, others)) / self.position.bet.ante

    def grade(self, action: Action) -> Grade:
        cost = self.solution.cost(action)
        if not cost:
            return Grade.BEST
        wrong_move = self.strict and action.move is not self.solution.best.move
        too_costly = is_mistake(cost, self.position.bet.ante)
        return Grade.MISS if wrong_move or too_costly else Grade.CLOSE


class Quiz(ABC):
    """One sitting. Its methods raise `StorageError` if the save file fails."""

    length: int | None = None
    """None if it goes on for as long as there are questions."""
    pass_mark: int | None = None
    """The right answers that it takes, if it can be passed."""
    table: Table | None = None
    """None if each question has its own."""

    def __init__(self) -> None:
        self.marks: list[bool] = []
        """Whether each answer so far passed."""

    def examples(self) -> list[Question]:
        """Hands to show, with their answers, before the first question."""
        return []

    @property
    def passed(self) -> bool:
        return self.pass_mark is not None and sum(self.marks) >= self.pass_mark

    def sequel(self) -> "Quiz | None":
        """What to offer once it is over."""
        return None

    def next(self) -> Question | None:
        """None when it is over."""
        return None if len(self.marks) == self.length else self._question()

    def answer(self, question: Question, action: Action) -> None:
        self.marks.append(question.grade(action).passes)
        self._save(self.marks[-1])

    @abstractmethod
    def _question(self) -> Question | None: ...

    @abstractmethod
    def _save(self, passed: bool) -> None:
        """Keep the answer to the question last asked."""


def changed(deal: Deal, random: Random, place: int | None = None) -> Deal:
    """The same deal but for one card: at this place, where the upcard is last, or at any."""
    cards = [*deal[0], deal[1]]
    place = random.randrange(len(cards)) if place is None else place
    cards[place] = random.choice([card for card in DECK if card not in cards])
    return tuple(cards[:HAND_SIZE]), cards[HAND_SIZE]


def neighbour(
    deal: Deal, random: Random, wanted: Callable[[Deal], bool], upcard_first: bool = True
) -> Deal | None:
    """A wanted deal that differs from this in one card, if a few tries find one."""
    places = [HAND_SIZE] * (8 * upcard_first) + [*range(HAND_SIZE)] * 4
    return next(filter(wanted, (changed(deal, random, place) for place in places)), None)
