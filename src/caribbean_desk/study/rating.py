"""The player's rating at a table, from every first answer that they gave without help."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import Unavailable
from caribbean_desk.storage.records.answers import AnswerKey, Answers
from caribbean_desk.study.edges import remembered_stakes
from engine.practice.rating import TEST_HANDS, Level, Rating, rate
from engine.practice.stakes import Stakes, nearest_stakes
from engine.tables.table import Table

_COPIED_AT_A_TIME = 12
"""About a frame's work."""


def copying_past_hands(store: Store) -> Iterator[None]:
    """Values the table's unaided hands and keeps them as answers, a few at each step."""
    answers = Answers(store.database)
    ids = answers.hands_to_copy()
    for start in range(0, len(ids), _COPIED_AT_A_TIME):
        yield
        with suppress(Unavailable), store.database.transaction():
            for hand in store.history.fetch(ids[start : start + _COPIED_AT_A_TIME]).values():
                position, action = hand.reveal.position(hand.table), hand.reveal.mine.action
                place = AnswerKey("table", "", hand.id)
                answers.record(place, position, action, hand=hand.id, when=hand.played_at)


def stakes_at(store: Store, table: Table) -> Stakes:
    return remembered_stakes(store.settings, table) or nearest_stakes(table)


def rating_at(store: Store, table: Table, before: float = float("inf")) -> Rating:
    """It lacks the past hands that have not been copied yet."""
    return rate(Answers(store.database).decisions(before), stakes_at(store, table))


def earlier_rating(store: Store, table: Table) -> Rating:
    """For the trend: as it stood half of the answers ago, and at least a test's length."""
    decisions = Answers(store.database).decisions()
    return rate(decisions[: -max(len(decisions) // 2, TEST_HANDS)], stakes_at(store, table))


def level_at(store: Store, table: Table) -> Level | None:
    """Quick enough for a screen that is opening. None until there are enough answers."""
    list(islice(copying_past_hands(store), 4))
    return rating_at(store, table).level
