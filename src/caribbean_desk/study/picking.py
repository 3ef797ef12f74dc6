"""The calculator's five cards, upcard and seen cards, which are picked or typed."""

import re
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto

from msgspec import Struct

from engine.advice.position import MOST_SEEN, Position
from engine.errors import InputError
from engine.hands.cards import HAND_SIZE, SUITS, Card, parse_cards
from engine.tables.table import Bet, Table

UPCARD = HAND_SIZE
PLACES = HAND_SIZE + 1
GAP = "?"
"""Typed for a place that is left empty."""
SEEN = "+"
"""Typed before the cards that have been seen."""
LONGEST_TEXT = 200

_WORDS = re.compile(r"[?+]|[^\s,;?+]+")
_UNSURE = "\N{INTERROBANG}"
_UNSURE_CARD = re.compile(rf"(10|.){_UNSURE}")


class Letters(Struct, frozen=True):
    """A language's initials for jack, queen and king, and for the suits. Ours are read as well."""

    courts: str = "JQK"
    suits: str = SUITS


_ENGLISH = Letters()


class Fault(Enum):
    UNFINISHED = auto()
    """The text ends in a rank, whose suit may be about to come."""
    UNKNOWN = auto()
    AMBIGUOUS = auto()
    """The suit is one in English and another in the player's language, as c is in French."""
    REPEATED = auto()
    TOO_MANY = auto()
    TOO_MANY_SEEN = auto()


class Typo(Struct, frozen=True):
    fault: Fault
    word: str = ""


class Picks:
    def __init__(self) -> None:
        self.places: list[Card | None] = [None] * PLACES
        self.seen: list[Card] = []
        self.cursor = 0
        """Where the next card goes. Once all are filled it rests on the upcard."""

    def text(self, letters: Letters = _ENGLISH) -> str:
        """What `type` would take to lay the same cards."""
        laid = " ".join(str(card or GAP) for card in self.places)
        text = " ".join([laid, SEEN, *map(str, self.seen)]) if self.seen else laid
        signs = str.maketrans(SUITS, SUITS if letters.suits == SUITS else "♣♦♥♠")
        return text.translate(signs).replace("T", "10").rstrip(f" {GAP}")

    def position(self, table: Table, bet: Bet) -> Position | None:
        cards = tuple(filter(None, self.places))
        if len(cards) < PLACES:
            return None
        return Position(table, bet, cards[:UPCARD], cards[UPCARD], tuple(self.seen))

    def lay(self, cards: list[Card | None], seen: Iterable[Card] = ()) -> None:
        self.places, self.seen = cards + [None] * (PLACES - len(cards)), list(seen)
        self._advance()

    def pick(self, card: Card, as_seen: bool = False) -> Typo | None:
        """Put a card at the cursor or among those seen. One that is out already is taken back."""
        if card in self.places:
            self.point_at(self.places.index(card))
        elif card in self.seen:
            self.seen.remove(card)
        elif not as_seen:
            self.places[self.cursor] = card
            self._advance()
        elif len(self.seen) < MOST_SEEN:
            self.seen.append(card)
        else:
            return Typo(Fault.TOO_MANY_SEEN)
        return None

    def point_at(self, place: int) -> None:
        """Empty a place, for the next card to fill."""
        self.places[place], self.cursor = None, place

    def type(self, text: str, letters: Letters = _ENGLISH) -> Typo | None:
        """Lay the cards in this text, as far as it can be read."""
        cards: list[Card | None] = []
        seen: list[Card | None] = []
        typo = _read(text, letters, cards, seen)
        self.lay(cards, filter(None, seen))
        return typo

    def _advance(self) -> None:
        self.cursor = self.places.index(None) if None in self.places else UPCARD


def _read(
    text: str, letters: Letters, cards: list[Card | None], seen: list[Card | None]
) -> Typo | None:
    english, into = _in_english(text[:LONGEST_TEXT], letters), cards
    for found in _WORDS.finditer(text[:LONGEST_TEXT]):
        if found[0] == SEEN:
            into = seen
            continue
        leading, rest = _leading_cards(english[found.start() : found.end()])
        for card in leading:
            if card and card in cards + seen:
                return Typo(Fault.REPEATED, str(card))
            if len(into) == (PLACES if into is cards else MOST_SEEN):
                return Typo(Fault.TOO_MANY if into is cards else Fault.TOO_MANY_SEEN)
            into.append(card)
        if unsure := _UNSURE_CARD.match(rest):
            return Typo(Fault.AMBIGUOUS, found[0][-len(rest) :][: unsure.end()])
        if rest:
            begun = any(
                not _leading_cards(_in_english(rest + ending, letters))[1] for ending in ("s", "0s")
            )
            unfinished = begun and found.end() == len(text)
            return Typo(Fault.UNFINISHED if unfinished else Fault.UNKNOWN, found[0])
    return Typo(Fault.TOO_MANY) if len(text) > LONGEST_TEXT else None


def _in_english(text: str, letters: Letters) -> str:
    """Letter for letter. Where c may be clubs or cœur, the other suits typed tell the language."""
    courts = dict(zip(letters.courts.lower(), _ENGLISH.courts, strict=True))
    theirs, ours = (dict(zip(suits, SUITS, strict=True)) for suits in (letters.suits, SUITS))
    card = re.compile(rf"(10|[2-9tjqka{letters.courts}])([{letters.suits}{SUITS}♠-♧])", re.I | re.A)
    used = {suit.lower() for _, suit in card.findall(text)} & (theirs.keys() ^ ours.keys())
    if used and used <= theirs.keys():
        suits = theirs
    elif used and used <= ours.keys():
        suits = ours
    else:
        suits = ours | {key: _UNSURE if ours.get(key, s) != s else s for key, s in theirs.items()}
    return card.sub(lambda m: courts.get(m[1].lower(), m[1]) + suits.get(m[2].lower(), m[2]), text)


def _leading_cards(word: str) -> tuple[list[Card | None], str]:
    """The cards that a word begins with, one at a time so as to know where it goes wrong."""
    if word == GAP:
        return [None], ""
    cards: list[Card | None] = []
    start = 0
    for end in range(1, len(word) + 1):
        with suppress(InputError):
            cards += parse_cards(word[start:end])
            start = end
    return cards, word[start:]
