"""The room code: four characters that name the room, seven that are secret, and one check."""

import re
import secrets
from collections.abc import Iterator

from msgspec import Struct

from caribbean_desk.room.protocol.errors import Trouble, Unreadable

# No two look alike. Their number is prime, so the check catches any one slip and any one swap.
ALPHABET = "23456789ACDEFHJKMNPRTWX"
LENGTH = 12
GROUP = 4

_WORD = re.compile(r"[^\W_]+")
_DASH = re.compile(r"\s*[-‐‑‒–—―−_]+\s*")


class RoomCode(Struct, frozen=True):
    """
    >>> code = RoomCode.find("it's k7mx – 4pwa – c9dh, see you!")
    >>> str(code), code
    ('K7MX-4PWA-C9DH', RoomCode(K7MX-…))
    """

    characters: str

    @property
    def room(self) -> str:
        """The public part."""
        return self.characters[:GROUP]

    def __str__(self) -> str:
        return "-".join(self.characters[at : at + GROUP] for at in range(0, LENGTH, GROUP))

    def __repr__(self) -> str:
        return f"RoomCode({self.room}-…)"

    @staticmethod
    def random(room: str = "") -> "RoomCode":
        """With this public part, if one is given."""
        body = room + "".join(secrets.choice(ALPHABET) for _ in range(LENGTH - 1 - len(room)))
        return RoomCode(body + _check(body))

    @staticmethod
    def find(text: str) -> "RoomCode":
        """Pick the one code out of a message."""
        runs = list(_runs(text))
        # One run of words in 23 passes the check by chance, so only the likeliest are tried.
        best = max((likeness for likeness, _ in runs), default=None)
        codes = {run for likeness, run in runs if likeness == best and is_code(run)}
        if len(codes) > 1:
            raise Unreadable(Trouble.SEVERAL_CODES)
        if not codes:
            raise Unreadable(Trouble.MISTYPED if runs else Trouble.NO_CODE)
        return RoomCode(codes.pop())


def _check(body: str) -> str:
    total = sum(place * ALPHABET.index(each) for place, each in enumerate(body, start=2))
    return ALPHABET[-total % len(ALPHABET)]


def is_code(text: str) -> bool:
    return len(text) == LENGTH and set(text) <= set(ALPHABET) and _check(text[:-1]) == text[-1]


def _runs(text: str) -> Iterator[tuple[tuple[bool, ...], str]]:
    """Each run of whole words that has a code's length, and how much it looks like a code."""
    words = list(_WORD.finditer(text))
    for first in range(len(words)):
        parts: list[str] = []
        for word in words[first : first + LENGTH]:
            parts.append(word[0].upper())
            run = "".join(parts)
            if len(run) == LENGTH:
                written = text[words[first].start() : word.end()]
                yield _likeness(written, parts), run
            if len(run) >= LENGTH:
                break


def _likeness(written: str, parts: list[str]) -> tuple[bool, ...]:
    strays = sum(each not in ALPHABET for part in parts for each in part)
    grouped = all(len(part) % GROUP == 0 for part in parts)
    joined = _DASH.sub("", written).isalnum()
    return strays <= 1, grouped and joined, not strays, grouped, not written.islower()
