"""The kinds of hand that are worth drilling, and dealing one of a kind."""

from enum import StrEnum, auto
from random import Random

from engine.cards import ACE, DECK, HAND_SIZE, RANKS, Card, Cards
from engine.ranking import Category, category_of, qualifies, ranks_of, strength

_SMALL_RANKS = RANKS[: RANKS.index("8")]
_STRAIGHTS = [frozenset({ACE, 0, 1, 2, 3})] + [
    frozenset(range(low, low + HAND_SIZE)) for low in range(len(RANKS) - HAND_SIZE + 1)
]


class Draw(StrEnum):
    """The topics of the drills on draws. Those of the others are ranks."""

    BARE = auto()
    OPEN = auto()
    INSIDE = auto()
    WITH_ACE_KING = auto()
    WITH_PAIR = auto()


class Drill(StrEnum):
    ACE_KING = auto()
    SMALL_PAIRS = auto()
    FLUSH_DRAWS = auto()
    STRAIGHT_DRAWS = auto()

    @property
    def topics(self) -> tuple[str, ...]:
        """The cases that are scored apart. They are saved under these names."""
        return {
            Drill.ACE_KING: tuple(RANKS),
            Drill.SMALL_PAIRS: tuple(_SMALL_RANKS),
            Drill.FLUSH_DRAWS: (Draw.BARE, Draw.WITH_ACE_KING, Draw.WITH_PAIR),
            Drill.STRAIGHT_DRAWS: (Draw.OPEN, Draw.INSIDE, Draw.WITH_ACE_KING, Draw.WITH_PAIR),
        }[self]

    def topic_of(self, cards: Cards, upcard: Card) -> str | None:
        """None if this deal is no matter for this drill."""
        hand = strength(cards)
        category, top = category_of(hand), RANKS[ranks_of(hand)[0]]
        if category not in (Category.HIGH_CARD, Category.PAIR):
            return None
        paired = category is Category.PAIR
        held = Draw.WITH_PAIR if paired else Draw.WITH_ACE_KING if qualifies(hand) else None
        match self:
            case Drill.ACE_KING if held is Draw.WITH_ACE_KING:
                return RANKS[upcard.rank]
            case Drill.SMALL_PAIRS if paired and top in _SMALL_RANKS:
                return top
            case Drill.FLUSH_DRAWS if _four_of_a_suit(cards):
                return held or Draw.BARE
            case Drill.STRAIGHT_DRAWS if draw := _straight_draw(cards):
                return None if _four_of_a_suit(cards) else held or draw
        return None

    def deal(self, topic: str, random: Random) -> tuple[Cards, Card]:
        """Five cards and an upcard. Each deal of the topic is as likely as at the table."""
        if topic not in self.topics:
            raise ValueError(f"{self} has no topic {topic}")
        while True:
            upcard, *cards = random.sample(DECK, HAND_SIZE + 1)
            if self.topic_of(tuple(cards), upcard) == topic:
                return tuple(cards), upcard


def _four_of_a_suit(cards: Cards) -> bool:
    suits = [card.suit for card in cards]
    return HAND_SIZE - 1 in map(suits.count, suits[:2])


def _straight_draw(cards: Cards) -> Draw | None:
    """Open if the same four cards make a straight in two ways."""
    ranks = {card.rank for card in cards}
    fours = [kept for run in _STRAIGHTS if len(kept := run & ranks) == HAND_SIZE - 1]
    if not fours:
        return None
    return Draw.OPEN if len(set(fours)) < len(fours) else Draw.INSIDE
