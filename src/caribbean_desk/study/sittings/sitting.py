"""One sitting: a series of hands to answer, which resumes where it was left."""

import secrets
from abc import ABC, abstractmethod
from functools import partial
from typing import ClassVar

from caribbean_desk.play.solo import saved_table
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.answers import AnswerKey, Answers
from caribbean_desk.storage.records.mistakes import Mistake, Mistakes
from engine.advice.position import Position
from engine.deal.actions import Action
from engine.practice.themes import Theme
from engine.tables.table import Table


def new_seed() -> int:
    return secrets.randbits(48)


def mistakes_in(store: Store) -> Mistakes:
    return Mistakes(store.database, partial(saved_table, store))


class Sitting(ABC):
    """Resumes the latest of its kind at this table, unless that is over.

    Each answer is saved as it is given. Its methods raise `StorageError` if the save file fails.
    """

    activity: ClassVar[str]
    """Answers are saved under this, the table, the topic and the name."""
    length: int | None = None
    pass_mark: int | None = None
    """The right answers that it takes, if it can be passed."""
    theme: Theme | None = None
    """The rule of the strategy card that its hands are about."""
    shows_rule = False
    """Whether that rule, or the count for open hands, is on screen. If so, no answer is rated."""

    def __init__(self, store: Store, table: Table, topic: str = "", name: str = "") -> None:
        """With no `name`, it is named by its seed."""
        self.store, self.table, self.topic = store, table, topic
        self._answers = Answers(store.database)
        self._dealt: dict[int, Position] = {}
        self.earlier = self._answers.sittings(self.activity, table.id, topic)
        self.name = name or (self.earlier[-1].name if self.earlier else str(new_seed()))
        self.marks = self._saved_marks()
        """Whether each answer so far was right."""
        if self.is_over and not name:
            self.name, self.marks = str(new_seed()), []
        self.earlier = [score for score in self.earlier if score.name != self.name]

    @property
    def seed(self) -> int:
        return int(self.name)

    @property
    def is_over(self) -> bool:
        return self.length is not None and len(self.marks) >= self.length

    @property
    def passed(self) -> bool:
        return self.is_over and self.pass_mark is not None and sum(self.marks) >= self.pass_mark

    @property
    def lesson(self) -> str:
        """The name under which a pass is kept."""
        return self.topic

    def hand(self, number: int) -> Position:
        """It reads no file, so a thread may deal the next hand while this one is looked at."""
        if number not in self._dealt:
            self._dealt[number] = self._deal(number)
        return self._dealt[number]

    def next(self) -> Position | None:
        return None if self.is_over else self.hand(len(self.marks))

    def answer(self, action: Action, aided: bool = False) -> None:
        """If another window has answered this hand already, that answer stands."""
        number, rated = len(self.marks), not (aided or self.shows_rule)
        key = AnswerKey(self.activity, self.name, number, self.topic)
        with self.store.database.transaction():
            self._answers.record(key, self.hand(number), action, rated=rated)
            self.marks = self._saved_marks()[: number + 1]
            if self.passed:
                self._answers.record_pass(self.lesson)

    def misses(self) -> list[Mistake]:
        """Those still to correct, in the order in which they were made."""
        here, made = (self.name, self.table.id), reversed(mistakes_in(self.store).in_practice())
        return [each for each in made if (each.sitting, each.position.table.id) == here]

    def examples(self) -> list[Position]:
        """Hands to show, with their answers, before the first question."""
        return []

    def again(self) -> "Sitting | None":
        """Another of the same, once this is over."""
        return None

    @abstractmethod
    def _deal(self, number: int) -> Position: ...

    def _saved_marks(self) -> list[bool]:
        return self._answers.marks(self.activity, self.table.id, self.topic, self.name)
