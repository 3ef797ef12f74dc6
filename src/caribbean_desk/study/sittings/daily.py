"""Today's ten: close calls drawn from the date, and so the same on every computer.

Players compare results, so what a date gives must never change.
"""

from collections.abc import Collection
from datetime import date, timedelta
from fractions import Fraction
from hashlib import sha256
from itertools import count

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.study.sittings.sitting import Sitting
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.deal.actions import Move
from engine.practice.close_calls import SMALLEST_LEAD, is_obvious, lead, position_of
from engine.practice.dice import Dice
from engine.tables.table import CHARRON, CLASSIC, TABLES, Table

HANDS_A_DAY = 10
_LARGEST_LEAD = Fraction(15, 100)


class TodaysTen(Sitting):
    """They count for the day on which they were opened, however late they are answered."""

    activity, length = "daily", HANDS_A_DAY

    def __init__(self, store: Store, table: Table) -> None:
        """Only the built-in tables deal them, so another table gets those of the nearest."""
        self.day = date.today()
        built_in = TABLES.get(table.id) or (CHARRON if table.buying else CLASSIC)
        super().__init__(store, built_in, name=self.day.isoformat())

    @staticmethod
    def under_way(store: Store, usual: Table) -> "TodaysTen":
        """Those that the player has gone furthest with today, or else this table's."""
        tens = (TodaysTen(store, table) for table in (usual, *TABLES.values()))
        return max(tens, key=lambda ten: len(ten.marks))

    def finished_days(self) -> dict[date, int]:
        """The best score of each day on which all ten were answered, at any table."""
        days = (day for table in TABLES for day in self._answers.sittings(self.activity, table))
        scores = sorted((day.name, day.right) for day in days if day.answers == HANDS_A_DAY)
        return {date.fromisoformat(day): right for day, right in scores}

    def _deal(self, number: int) -> Position:
        """A move is drawn first, and then deals until one is a close call for it."""
        table = self.table
        dice = Dice("ten-v1", table.id, self.name, number, digest=lambda x: sha256(x).digest())
        move = dice.choice([move for move in Move if table.buying or move is not Move.BUY])
        while True:
            hand = position_of(table, dice.deal())
            if is_obvious(table, hand.cards):
                continue
            solution = exact(hand)
            if solution.best.move is move and SMALLEST_LEAD < lead(hand, solution) <= _LARGEST_LEAD:
                return hand


def streak(finished: Collection[date], today: date) -> int:
    """The days in a row that are finished. Today does not break it until it is over."""
    last = today if today in finished else today - timedelta(1)
    return next(days for days in count() if last - timedelta(days) not in finished)
