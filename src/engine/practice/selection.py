"""Which hands a seed deals: on any subject, in a test and in a duel."""

from functools import lru_cache
from typing import NamedTuple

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


def chosen_hand(table: Table, seed: int, about: Subject, number: int) -> Position:
    """One of the subject's endless series, from 0. Of each four on a theme, two are near misses."""
    name = about.place if isinstance(about, Theme) else about if isinstance(about, Band) else ""
    key = ("hands-v1", seed, name)
    dice = Dice(*key, number)
    if isinstance(about, Band):
        return close_call(table, about, dice)
    if not isinstance(about, Theme):
        return about.hand(table, dice)
    block, place = divmod(number, _BLOCK)
    near_miss = Dice(*key, "block", block).shuffled((None, None, 0, 1))[place]
    first = Dice(*key).below(ANY_WAY) + 2 * block
    return about.hand(table, None if near_miss is None else first + near_miss, dice)


def hand_of_a_test(table: Table, seed: int, number: int) -> Position:
    return chosen_hand(table, seed, kinds_in_a_test(table, seed)[number], number)


def duel_hands(table: Table, seed: int, themes: tuple[str, ...] = ()) -> tuple[Position, ...]:
    """Four clear hands, four close and four fine.

    Given the names of themes, it takes a hand from each in turn.
    A theme that is named twice gives twice as many.
    """
    return tuple(duel_hand(table, seed, themes, number) for number in range(len(DUEL_POINTS)))


def duel_hand(table: Table, seed: int, themes: tuple[str, ...], number: int) -> Position:
    """One of `duel_hands`, from 0. The later ones are dealt only when they are asked for."""
    return _duel(table, seed, themes, number + 1)[-1].hand


class _DuelHand(NamedTuple):
    about: Subject
    number: int
    """In that subject's series."""
    hand: Position


@lru_cache(maxsize=3072)
def _duel(table: Table, seed: int, themes: tuple[str, ...], length: int) -> tuple[_DuelHand, ...]:
    """The duel's first hands. Each is the next of its subject's series that is no repeat."""
    earlier = _duel(table, seed, themes, length - 1) if length > 1 else ()
    subjects: list[Subject] = [Theme.named(name) for name in themes]
    subjects = subjects or [list(Band)[points - 1] for points in DUEL_POINTS]
    about = subjects[len(earlier) % len(subjects)]
    first = max((each.number + 1 for each in earlier if each.about == about), default=0)
    for number in range(first, first + _MOST_REPEATS):
        hand = chosen_hand(table, seed, about, number)
        if all(_ranks(hand) != _ranks(each.hand) for each in earlier):
            break
    return *earlier, _DuelHand(about, number, hand)


def _ranks(hand: Position) -> list[int]:
    """The same ranks in other suits would feel like a repeat."""
    return [card.rank for card in (*sorted(hand.cards), hand.upcard)]
