"""Cards, and reading them as people type them."""

import re
from collections.abc import Iterable

from engine.errors import InputError, quoted, shown

RANKS = "23456789TJQKA"
SUITS = "cdhs"
JACK, KING, ACE = map(RANKS.index, "JKA")
HAND_SIZE = 5
LONGEST_TEXT = 1000


class Card(int):
    """A card, numbered by its place in card order: 2c 2d 2h 2s 3c … As.

    >>> card = Card.parse("10♥")
    >>> card, card.rank, card.suit
    (Th, 8, 2)
    """

    __slots__ = ()

    def __new__(cls, number: int) -> "Card":
        if type(number) not in (int, cls) or not 0 <= number < len(RANKS) * len(SUITS):
            raise InputError("a card is made from its name, as in Card.parse('As')")
        return super().__new__(cls, number)

    @property
    def rank(self) -> int:
        """From 0 for a two to 12 for an ace."""
        return self >> 2

    @property
    def suit(self) -> int:
        """From 0 to 3: clubs, diamonds, hearts, spades."""
        return self & 3

    def __repr__(self) -> str:
        return RANKS[self.rank] + SUITS[self.suit]

    def __format__(self, specification: str) -> str:
        return format(repr(self), specification)

    def __bool__(self) -> bool:
        return True  # The two of clubs is number 0, and still a card.

    @staticmethod
    def parse(text: str) -> "Card":
        (card,) = parse_cards(text, count=1)
        return card


Cards = tuple[Card, ...]

DECK: Cards = tuple(map(Card, range(52)))
BY_NAME = {str(card): card for card in DECK}

# Emoji keyboards follow a suit sign with a variation selector.
_SUIT_SIGNS = str.maketrans("♣♧♦♢♥♡♠♤", "ccddhhss", "\ufe0e\ufe0f")
_SEPARATORS = re.compile(r"""[\s,;/|'"“”‘’«»\[\]()-]+""")
_CARD = re.compile(r"(10|[2-9tjqka])([cdhs])", re.IGNORECASE | re.ASCII)


def parse_cards(text: str, count: int | None = None) -> Cards:
    """Read distinct cards, in any case and with any usual separator or none.

    >>> parse_cards("A♠, kd 10H9c")
    (As, Kd, Th, 9c)
    """
    if not isinstance(text, str):
        raise InputError(f"cards are read from text, such as 'As Kd', not {shown(text)}")
    if len(text) > LONGEST_TEXT:
        raise InputError(f"a list of cards is at most {LONGEST_TEXT} characters long")
    cards = tuple(card for word in _SEPARATORS.split(text) for card in _parse_word(word))
    require_distinct(cards)
    if count is not None and len(cards) != count:
        noun = "card" if count == 1 else "cards"
        raise InputError(f"expected {count} {noun} but found {len(cards)} in {quoted(text)}")
    return cards


def _parse_word(word: str) -> list[Card]:
    letters = word.translate(_SUIT_SIGNS)
    if _CARD.sub("", letters):
        raise InputError(f"unknown card {quoted(word)}: write a rank and a suit, as in As or 10h")
    return [
        BY_NAME[rank.upper().replace("10", "T") + suit.lower()]
        for rank, suit in _CARD.findall(letters)
    ]


def require_distinct(cards: Iterable[Card]) -> None:
    seen = set()
    for card in cards:
        if card in seen:
            raise InputError(f"the card {card} is given twice")
        seen.add(card)


def spell(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))
