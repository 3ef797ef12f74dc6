"""Numbers and deals that follow from a key, and are the same on every computer."""

import hashlib
import struct
from collections.abc import Iterable, Iterator, Sequence
from itertools import count
from typing import TypeVar

from engine.hands.cards import DECK, HAND_SIZE, Card, Cards

Deal = tuple[Cards, Card]
"""Five cards and the upcard."""

_BLOCK = struct.Struct(">256I")
_T = TypeVar("_T")


class Dice:
    """Reads SHAKE-256 of `KEY|0`, `KEY|1` and so on as 32-bit words, as BASIC does."""

    def __init__(self, *key: object) -> None:
        self._words = _words("|".join(map(str, key)))

    def below(self, limit: int) -> int:
        return next(self._words) % limit

    def choice(self, among: Sequence[_T]) -> _T:
        return among[self.below(len(among))]

    def shuffled(self, things: Iterable[_T]) -> list[_T]:
        left = list(things)
        return [left.pop(self.below(size)) for size in range(len(left), 0, -1)]

    def deal(self) -> Deal:
        deck, words = list(DECK), self._words
        upcard, *cards = [deck.pop(next(words) % len(deck)) for _ in range(HAND_SIZE + 1)]
        return tuple(cards), upcard


def _words(key: str) -> Iterator[int]:
    for block in count():
        yield from _BLOCK.unpack(hashlib.shake_256(f"{key}|{block}".encode()).digest(_BLOCK.size))
