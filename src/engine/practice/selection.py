"""The one description of which hands to deal, a test's forty and a duel's twelve."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import count, cycle, islice

from msgspec import Struct

from engine.advice.position import Position
from engine.practice import DUEL_POINTS
from engine.practice.close_calls import Band, close_call
from engine.practice.dice import Dice
from engine.practice.kinds import Kind
from engine.practice.open_hands import OpenHand
from engine.practice.rating import kinds_in_a_test
from engine.practice.themes import ANY_WAY, Theme
from engine.tables.table import Table

Subject = Band | Theme | Kind | OpenHand

_BLOCK = 4
_MOST_REPEATS = 8


class Selection(Struct, frozen=True):
    """An endless row of hands. Any one of them can be dealt without those before it."""

    table: Table
    seed: int
    about: Subject

    def hand(self, number: int) -> Position:
        """Numbered from 0. Of each four on a theme, two are near misses."""
        about = self.about
        name = about.place if isinstance(about, Theme) else about if isinstance(about, Band) else ""
        key = ("hands-v1", self.seed, name)
        dice = Dice(*key, number)
        if isinstance(about, Band):
            return close_call(self.table, about, dice)
        if not isinstance(about, Theme):
            return about.hand(self.table, dice)
        block, place = divmod(number, _BLOCK)
        near_miss = Dice(*key, "block", block).shuffled((None, None, 0, 1))[place]
        first = Dice(*key).below(ANY_WAY) + 2 * block
        return about.hand(self.table, None if near_miss is None else first + near_miss, dice)

    def distinct(self, dealt: list[Position]) -> Iterator[Position]:
        """Its hands in order, less those in `dealt`, to which each is added."""
        numbers = count()
        while True:
            for hand in map(self.hand, islice(numbers, _MOST_REPEATS)):
                if _ranks(hand) not in map(_ranks, dealt):
                    break
            dealt.append(hand)
            yield hand


def hand_of_a_test(table: Table, seed: int, number: int) -> Position:
    return Selection(table, seed, kinds_in_a_test(table, seed)[number]).hand(number)


def duel_hands(table: Table, seed: int, themes: tuple[str, ...] = ()) -> tuple[Position, ...]:
    """Four clear hands, four close and four fine.

    Given the names of themes, it takes a hand from each in turn.
    A theme that is named twice gives twice as many.
    """
    return tuple(duel_hand(table, seed, themes, number) for number in range(len(DUEL_POINTS)))


def duel_hand(table: Table, seed: int, themes: tuple[str, ...], number: int) -> Position:
    """One of `duel_hands`, from 0. The later ones are dealt only when they are asked for."""
    found, rest = _duel(table, seed, themes)
    found += islice(rest, max(number + 1 - len(found), 0))
    return found[number]


@lru_cache(maxsize=256)
def _duel(
    table: Table, seed: int, themes: tuple[str, ...]
) -> tuple[list[Position], Iterator[Position]]:
    subjects: list[Band | Theme] = [Theme.named(name) for name in themes]
    subjects = subjects or [list(Band)[points - 1] for points in DUEL_POINTS]
    dealt: list[Position] = []
    rows = {about: Selection(table, seed, about).distinct(dealt) for about in subjects}
    hands = (next(rows[about]) for about in islice(cycle(subjects), len(DUEL_POINTS)))
    return [], hands


def _ranks(hand: Position) -> list[int]:
    """The same ranks in other suits would feel like a repeat."""
    return [card.rank for card in (*sorted(hand.cards), hand.upcard)]
