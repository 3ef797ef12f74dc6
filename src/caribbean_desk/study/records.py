"""The first hand of each category, and personal records. None depends on the size of the bet."""

import asyncio
from copy import deepcopy
from enum import Enum, auto
from typing import NamedTuple

from msgspec import Struct, field
from msgspec.structs import replace

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.catalogue import Catalogue, Filter, HandFigures
from caribbean_desk.storage.records.settings import Setting
from engine.deal.settlement import Outcome
from engine.hands.ranking import CATEGORIES, LEVEL_SHIFT, Category

_WON = (Outcome.WIN, Outcome.NO_QUALIFY)


class Feat(Enum):
    BEST_HAND = auto()
    BIGGEST_WIN = auto()
    """In antes, side bets aside."""
    WINNING_RUN = auto()
    FLAWLESS_RUN = auto()
    """Best decisions in a row, among those made without advice."""


class Record(NamedTuple):
    value: float
    hand: int
    """The id of the hand that set it."""


class Records(Struct):
    first: dict[Category, int] = {}
    """The id of the first hand that ended as each category."""
    made: dict[Category, int] = field(default_factory=lambda: dict.fromkeys(CATEGORIES, 0))
    highs: list[Record] = field(default_factory=lambda: [Record(0, 0)] * len(Feat))
    wins: int = 0
    flawless: int = 0
    last: int = 0
    """The id of the latest hand."""

    @property
    def best(self) -> dict[Feat, Record]:
        return {feat: record for feat, record in zip(Feat, self.highs, strict=True) if record.hand}

    def add(self, hand: HandFigures) -> None:
        category = CATEGORIES[hand.final >> LEVEL_SHIFT]
        self.last = hand.id
        self.first.setdefault(category, hand.id)
        self.made[category] += 1
        self.wins = self.wins + 1 if hand.outcome in _WON else 0
        if hand.is_rated:
            self.flawless = 0 if hand.is_mistake else self.flawless + 1
        main = hand.net - sum(hand.extra_nets.values())
        for at, value in enumerate((hand.final, main / hand.ante, self.wins, self.flawless)):
            if value > self.highs[at].value:
                self.highs[at] = Record(value, hand.id)


_SAVED = Setting[Records | None]("records", Records | None, None)


async def updated_records(store: Store) -> Records | None:
    """The records, from the hands played since they were last kept. None if there are none."""
    catalogue = Catalogue(store.database)
    if not (summary := catalogue.summary(Filter())):
        return None
    kept = store.settings[_SAVED] or Records()
    for records in (deepcopy(kept), Records()):  # The second, if the history has been erased.
        unread = range(max(records.last + 1, summary.ids.start), summary.ids.stop)
        for batch in catalogue.figures(Filter(), replace(summary, ids=unread)):
            for hand in batch:
                records.add(hand)
            await asyncio.sleep(0)
        if sum(records.made.values()) == summary.totals.hands:
            break
    store.settings[_SAVED] = records
    return None if records == kept else records
