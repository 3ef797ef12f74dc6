"""The calculator's six places, five cards and then the upcard, filled by picking or by typing."""

import re
from collections.abc import Mapping
from contextlib import suppress
from enum import Enum, auto

from msgspec import Struct

from engine.advice.position import Position
from engine.cards import HAND_SIZE, Card, parse_cards
from engine.errors import InputError
from engine.tables import Bet, Table

UPCARD = HAND_SIZE
PLACES = HAND_SIZE + 1
GAP = "?"
"""Typed for a place that is left empty."""
LONGEST_TEXT = 80

_COURTS = "JQK"
_WORDS = re.compile(r"\?|[^\s,;?]+")


class Fault(Enum):
    UNFINISHED = auto()
    """The text ends in a rank, whose suit may be about to come."""
    UNKNOWN = auto()
    REPEATED = auto()
    TOO_MANY = auto()


class Typo(Struct, frozen=True):
    fault: Fault
    word: str = ""


class Picks:
    def __init__(self) -> None:
        self.places: list[Card | None] = [None] * PLACES
        self.cursor = 0
        """Where the next card goes. Once all are filled it rests on the upcard."""

    @property
    def text(self) -> str:
        """What `type` would take to lay the same cards."""
        names = " ".join(str(card or GAP) for card in self.places)
        return names.replace("T", "10").rstrip(f" {GAP}")

    def position(self, table: Table, bet: Bet) -> Position | None:
        cards = tuple(filter(None, self.places))
        return Position(table, bet, cards[:UPCARD], cards[UPCARD]) if len(cards) == PLACES else None

    def lay(self, cards: list[Card | None]) -> None:
        self.places = cards + [None] * (PLACES - len(cards))
        self._advance()

    def pick(self, card: Card) -> None:
        """Put a card at the cursor, or take it back if it is laid already."""
        if card in self.places:
            self.point_at(self.places.index(card))
        else:
            self.places[self.cursor] = card
            self._advance()

    def point_at(self, place: int) -> None:
        """Empty a place, for the next card to fill."""
        self.places[place], self.cursor = None, place

    def type(self, text: str, courts: str = _COURTS) -> Typo | None:
        """Lay the cards in this text, as far as it can be read.

        `courts` has another language's letters for jack, queen and king. Ours are read as well.
        """
        cards: list[Card | None] = []
        typo = _read(text, dict(zip(courts.upper(), _COURTS, strict=False)), into=cards)
        self.lay(cards)
        return typo

    def _advance(self) -> None:
        self.cursor = self.places.index(None) if None in self.places else UPCARD


def _read(text: str, courts: Mapping[str, str], into: list[Card | None]) -> Typo | None:
    for found in _WORDS.finditer(text[:LONGEST_TEXT]):
        cards, rest = _leading_cards(found[0], courts)
        for card in cards:
            if card and card in into:
                return Typo(Fault.REPEATED, str(card))
            if len(into) == PLACES:
                return Typo(Fault.TOO_MANY)
            into.append(card)
        if rest:
            begun = not all(_leading_cards(rest + ending, courts)[1] for ending in ("s", "0s"))
            unfinished = begun and found.end() == len(text)
            return Typo(Fault.UNFINISHED if unfinished else Fault.UNKNOWN, found[0])
    return Typo(Fault.TOO_MANY) if len(text) > LONGEST_TEXT else None


def _leading_cards(word: str, courts: Mapping[str, str]) -> tuple[list[Card | None], str]:
    """The cards that a word begins with, one at a time so as to know where it goes wrong."""
    if word == GAP:
        return [None], ""
    cards: list[Card | None] = []
    start = 0
    for end in range(1, len(word) + 1):
        with suppress(InputError):
            cards += parse_cards(
                courts.get(word[start].upper(), word[start]) + word[start + 1 : end]
            )
            start = end
    return cards, word[start:]
