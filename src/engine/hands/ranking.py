"""Poker hand strength.

A strength is one integer that compares as hands do: the category's level, then five 4-bit ranks
in the order in which they count. A hand's *key* is the sum of its cards' keys, so a hot loop can
swap one card with an addition and look the strength up.
"""

from collections.abc import Iterable, Sequence
from enum import StrEnum, auto

from engine.hands.cards import ACE, DECK, HAND_SIZE, KING, RANKS, Card, Cards

Strength = int


class Category(StrEnum):
    HIGH_CARD = auto()
    PAIR = auto()
    TWO_PAIR = auto()
    THREE_OF_A_KIND = auto()
    STRAIGHT = auto()
    FLUSH = auto()
    FULL_HOUSE = auto()
    FOUR_OF_A_KIND = auto()
    STRAIGHT_FLUSH = auto()
    ROYAL_FLUSH = auto()


CATEGORIES = tuple(Category)
LEVEL_SHIFT = 4 * HAND_SIZE

_WHEEL = [ACE, 3, 2, 1, 0]
STRAIGHTS = [1 << ACE | 0b1111, *(0b11111 << low for low in range(ACE - 3))]
"""A bit for each rank."""
_BY_SHAPE = {
    (2, 1, 1, 1): Category.PAIR,
    (2, 2, 1): Category.TWO_PAIR,
    (3, 1, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (4, 1): Category.FOUR_OF_A_KIND,
}


def strength_of_ranks(ranks: Sequence[int], suited: bool = False) -> Strength:
    """The strength of five ranks, all of one suit or not."""
    groups = sorted({(ranks.count(rank), rank) for rank in ranks}, reverse=True)
    ordered = [rank for count, rank in groups for _ in range(count)]
    if len(groups) < HAND_SIZE:
        category = _BY_SHAPE[tuple(count for count, _ in groups)]
    elif ordered == _WHEEL:
        ordered = [*_WHEEL[1:], ACE]
        category = Category.STRAIGHT_FLUSH if suited else Category.STRAIGHT
    elif ordered[0] - ordered[-1] > HAND_SIZE - 1:
        category = Category.FLUSH if suited else Category.HIGH_CARD
    elif suited:
        category = Category.ROYAL_FLUSH if ordered[0] == ACE else Category.STRAIGHT_FLUSH
    else:
        category = Category.STRAIGHT
    packed = CATEGORIES.index(category)
    for rank in ordered:
        packed = packed << 4 | rank
    return packed


WEAKEST_QUALIFIER = strength_of_ranks([ACE, KING, 2, 1, 0])

# A key counts each rank in 3 bits and each suit in 4. Adding 3 to a suit's count carries into its
# top bit exactly when all five cards share it.
_SUIT_SHIFT = 3 * len(RANKS)
_RANK_BITS = (1 << _SUIT_SHIFT) - 1
_SUIT_BIAS = 0x3333 << _SUIT_SHIFT
_SUIT_CARRIES = 0x8888 << _SUIT_SHIFT
CARD_KEYS = tuple(1 << 3 * card.rank | 1 << _SUIT_SHIFT + 4 * card.suit for card in DECK)


class _Strengths(dict[int, Strength]):
    """Strengths by rank counts, worked out when first asked for so that importing is free."""

    def __init__(self, suited: bool) -> None:
        self._suited = suited

    def __missing__(self, counts: int) -> Strength:
        ranks, rest = [], counts
        while rest:
            rank = (rest.bit_length() - 1) // 3
            ranks.append(rank)
            rest -= 1 << 3 * rank
        found = self[counts] = strength_of_ranks(ranks, self._suited)
        return found


_SUITED, _MIXED = _Strengths(suited=True), _Strengths(suited=False)


def strength_of_key(key: int) -> Strength:
    return (_SUITED if key + _SUIT_BIAS & _SUIT_CARRIES else _MIXED)[key & _RANK_BITS]


def key_of(cards: Iterable[Card]) -> int:
    return sum(map(CARD_KEYS.__getitem__, cards))


def strength(cards: Iterable[Card]) -> Strength:
    return strength_of_key(key_of(cards))


def category_of(hand: Strength) -> Category:
    return CATEGORIES[hand >> LEVEL_SHIFT]


def ranks_of(hand: Strength) -> tuple[int, ...]:
    """The five ranks in the order in which they count."""
    return tuple(hand >> shift & 15 for shift in range(LEVEL_SHIFT - 4, -1, -4))


def qualifies(dealer: Strength) -> bool:
    return dealer >= WEAKEST_QUALIFIER


def has_draw(cards: Cards) -> bool:
    """Four to a flush or to a straight."""
    suits, ranks = [card & 3 for card in cards], sum({1 << (card >> 2) for card in cards})
    return max(suits.count(suits[0]), suits.count(suits[1])) >= HAND_SIZE - 1 or any(
        (ranks & straight).bit_count() >= HAND_SIZE - 1 for straight in STRAIGHTS
    )


def arranged(cards: Cards) -> Cards:
    """A hand in the order in which its cards count.

    >>> from engine.hands.cards import parse_cards
    >>> arranged(parse_cards("Kc 8c 4s 8s 6c")), arranged(parse_cards("As 2c 3c 4c 5c"))
    ((8s, 8c, Kc, 6c, 4s), (5c, 4c, 3c, 2c, As))
    """
    order = ranks_of(strength(cards))
    return tuple(sorted(cards, key=lambda card: (order.index(card.rank), -card.suit)))


def deciding_place(one: Strength, other: Strength) -> int | None:
    """Where two arranged hands of one category first differ; None if category or nothing does."""
    if category_of(one) != category_of(other):
        return None
    pairs = enumerate(zip(ranks_of(one), ranks_of(other), strict=True))
    return next((place for place, (mine, theirs) in pairs if mine != theirs), None)
