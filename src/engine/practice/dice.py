"""Numbers and deals that follow from a key, and are the same on every computer."""

import hashlib
import struct
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, count
from typing import TypeVar

from engine.hands.cards import DECK, HAND_SIZE, Card, Cards

Deal = tuple[Cards, Card]
"""Five cards and the upcard."""

_T = TypeVar("_T")


def _shake(text: bytes) -> bytes:
    return hashlib.shake_256(text).digest(1024)


class Dice:
    """Reads the digests of `KEY|0`, `KEY|1` and so on as 32-bit words, as BASIC does."""

    def __init__(self, *key: object, digest: Callable[[bytes], bytes] = _shake) -> None:
        blocks = (digest("|".join(map(str, (*key, number))).encode()) for number in count())
        words = (struct.unpack(f">{len(block) // 4}I", block) for block in blocks)
        self._words: Iterator[int] = chain.from_iterable(words)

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
