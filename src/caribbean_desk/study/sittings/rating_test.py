"""The test: forty hands, spread over the kinds, that give a rating from nothing."""

import hashlib

from caribbean_desk.storage.codec import encode
from caribbean_desk.study.edges import remembered_card
from caribbean_desk.study.sittings.sitting import Sitting
from engine.advice.position import Position
from engine.practice.rating import TEST_HANDS
from engine.practice.selection import hand_of_a_test
from engine.strategy.card import StrategyCard, strategy_card
from engine.tables.table import TABLES


class RatingTest(Sitting):
    activity, length, pass_mark = "test", TEST_HANDS, 34

    @property
    def lesson(self) -> str:
        """A pass counts at every table with the same strategy card."""
        card = remembered_card(self.store.settings, self.table)
        return f"exam@{_name_of(card) if card else self.table.id}"

    @property
    def was_ever_passed(self) -> bool:
        return bool({self.lesson, f"exam@{self.table.id}"} & self._answers.passes())

    def again(self) -> "RatingTest | None":
        return None if self.passed else RatingTest(self.store, self.table)

    def _deal(self, number: int) -> Position:
        return hand_of_a_test(self.table, self.seed, number)


def _name_of(card: StrategyCard) -> str:
    """That of the first built-in table with these rules, or else a hash of them."""

    def rules(card: StrategyCard) -> bytes:
        return encode([line.rule for line in card.lines])

    alike = (name for name, table in TABLES.items() if rules(strategy_card(table)) == rules(card))
    return next(alike, hashlib.sha256(rules(card)).hexdigest()[:16])
