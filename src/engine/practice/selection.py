"""The one description of which hands to deal, and a duel's twelve."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, cycle, islice

from msgspec import Struct

from engine.advice.exact import exact
from engine.advice.position import Position
from engine.practice.close_calls import Band, close_call, lead
from engine.practice.dice import Dice
from engine.practice.themes import ANY_WAY, Theme
from engine.tables.table import Table

DUEL_POINTS = (1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
"""What each hand of a duel is worth."""

_BLOCK = 4
_MOST_REPEATS = 8


class Selection(Struct, frozen=True):
    """An endless row of hands. Any one of them can be dealt without those before it."""

    table: Table
    seed: int
    about: Band | Theme

    def hand(self, number: int) -> Position:
        """Numbered from 0. Of each four on a theme, two are near misses."""
        about = self.about
        key = ("hands-v1", self.seed, about if isinstance(about, Band) else about.place)
        dice = Dice(*key, number)
        if isinstance(about, Band):
            return close_call(self.table, about, dice)
        block, place = divmod(number, _BLOCK)
        near_miss = Dice(*key, "block", block).shuffled((None, None, 0, 1))[place]
        first = Dice(*key).below(ANY_WAY) + 2 * block
        return about.hand(self.table, None if near_miss is None else first + near_miss, dice)

    def distinct(self, dealt: list[Position]) -> Iterator[Position]:
        """Its hands in order, less those in `dealt`, to which each is added."""
        numbers = count()
        while True:
            for hand in map(self.hand, islice(numbers, _MOST_REPEATS)):
                if not any(_is_same(hand, each) for each in dealt):
                    break
            dealt.append(hand)
            yield hand


@lru_cache(maxsize=128)
def duel_hands(table: Table, seed: int, themes: tuple[str, ...] = ()) -> tuple[Position, ...]:
    """Four clear hands, four close and four fine.

    Given the names of themes, it takes a hand from each in turn, and puts the closest calls last.
    A theme that is named twice gives twice as many.
    """
    subjects: list[Band | Theme] = [Theme.named(name) for name in themes]
    subjects = subjects or [list(Band)[points - 1] for points in DUEL_POINTS]
    dealt: list[Position] = []
    rows = {about: Selection(table, seed, about).distinct(dealt) for about in subjects}
    hands = [next(rows[about]) for about in islice(cycle(subjects), len(DUEL_POINTS))]
    return tuple(sorted(hands, key=lambda hand: -lead(hand, exact(hand))) if themes else hands)


def _is_same(one: Position, other: Position) -> bool:
    return one.upcard == other.upcard and sorted(one.cards) == sorted(other.cards)
