"""The player's own mistakes, each until it is answered right."""

from collections import deque
from collections.abc import Sequence

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.answers import AnswerKey
from caribbean_desk.storage.records.mistakes import ACTIVITY, Mistake
from caribbean_desk.study.sittings.sitting import Sitting, mistakes_in, new_seed
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.advice.review import is_mistake
from engine.deal.actions import Action
from engine.tables.table import CHARRON

RETRY_GAP = 3
"""A mistake that is missed again comes back after this many others."""


class OwnMistakes(Sitting):
    """These or, if none are given, all that are left. Each has its own table, and none is rated."""

    activity = ACTIVITY

    def __init__(self, store: Store, chosen: Sequence[Mistake] = ()) -> None:
        self._mistakes, self._takes_all = mistakes_in(store), not chosen
        self._queue = deque(chosen or self._left())
        self.last: Mistake | None = None
        """The one last answered."""
        super().__init__(store, CHARRON, name=str(new_seed()))

    @staticmethod
    def among(store: Store, hands: Sequence[int]) -> "OwnMistakes":
        """These hands of the history."""
        return OwnMistakes(store, mistakes_in(store).at_the_table(hands) if hands else ())

    @property
    def left(self) -> int:
        return self._mistakes.count() if self._takes_all else len(self._queue)

    @property
    def is_over(self) -> bool:
        return not self._queue

    def answer(self, action: Action, aided: bool = False) -> None:
        mistake, key = self._queue[0], AnswerKey(ACTIVITY, self.name, len(self.marks))
        self._mistakes.record_retry(mistake, key, action)
        self.last, position = self._queue.popleft(), mistake.position
        self.marks.append(not is_mistake(exact(position).cost(action), position.bet.ante))
        if not self.marks[-1]:
            self._queue.insert(RETRY_GAP, mistake)
        elif self._takes_all and not self._queue:
            self._queue.extend(self._left())

    def _deal(self, number: int) -> Position:
        return self._queue[0].position

    def _left(self) -> list[Mistake]:
        return self._mistakes.in_practice() + self._mistakes.at_the_table()
