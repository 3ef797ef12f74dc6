"""The kinds of hand that are worth drilling, and dealing one of a kind."""

from enum import StrEnum, auto
from random import Random

from engine.hands.cards import DECK, HAND_SIZE, RANKS, Card, Cards
from engine.hands.ranking import Category, category_of, qualifies, ranks_of, strength
from engine.strategy import rules

_SMALL_RANKS = RANKS[: RANKS.index("8")]


class Draw(StrEnum):
    """The topics of the drills on draws. Those of the others are ranks."""

    BARE = auto()
    OPEN = auto()
    INSIDE = auto()
    WITH_ACE_KING = auto()
    WITH_PAIR = auto()


class Held(StrEnum):
    """The topics of the drill on open hands."""

    NOTHING = auto()
    ACE_KING = auto()
    SMALL_PAIR = auto()
    DRAW = auto()


class Drill(StrEnum):
    ACE_KING = auto()
    SMALL_PAIRS = auto()
    FLUSH_DRAWS = auto()
    STRAIGHT_DRAWS = auto()
    OPEN_HANDS = auto()

    @property
    def topics(self) -> tuple[str, ...]:
        """The cases that are scored apart. They are saved under these names."""
        return {
            Drill.ACE_KING: tuple(RANKS),
            Drill.SMALL_PAIRS: tuple(_SMALL_RANKS),
            Drill.FLUSH_DRAWS: (Draw.BARE, Draw.WITH_ACE_KING, Draw.WITH_PAIR),
            Drill.STRAIGHT_DRAWS: (Draw.OPEN, Draw.INSIDE, Draw.WITH_ACE_KING, Draw.WITH_PAIR),
            Drill.OPEN_HANDS: tuple(Held),
        }[self]

    @property
    def is_about_draws(self) -> bool:
        return self in (Drill.FLUSH_DRAWS, Drill.STRAIGHT_DRAWS)

    def topic_of(self, cards: Cards, upcard: Card) -> str | None:
        """None if this deal is no matter for this drill."""
        hand = strength(cards)
        category, top = category_of(hand), RANKS[ranks_of(hand)[0]]
        if category not in (Category.HIGH_CARD, Category.PAIR):
            return None
        paired = category is Category.PAIR
        held = Draw.WITH_PAIR if paired else Draw.WITH_ACE_KING if qualifies(hand) else None
        draws = rules.discards(cards) if self.is_about_draws or self is Drill.OPEN_HANDS else {}
        match self:
            case Drill.ACE_KING if held is Draw.WITH_ACE_KING:
                return RANKS[upcard.rank]
            case Drill.SMALL_PAIRS if paired and top in _SMALL_RANKS:
                return top
            case Drill.FLUSH_DRAWS if rules.Draw.FLUSH in draws:
                return held or Draw.BARE
            case Drill.STRAIGHT_DRAWS if (
                rules.Draw.STRAIGHT in draws and rules.Draw.FLUSH not in draws
            ):
                return held or (Draw.OPEN if rules.Draw.OPEN_STRAIGHT in draws else Draw.INSIDE)
            case Drill.OPEN_HANDS if draws.keys() & {rules.Draw.FLUSH, rules.Draw.STRAIGHT}:
                return Held.DRAW
            case Drill.OPEN_HANDS if not paired:
                return Held.ACE_KING if held else Held.NOTHING
            case Drill.OPEN_HANDS if top in _SMALL_RANKS:
                return Held.SMALL_PAIR
        return None

    def deal(self, topic: str, random: Random) -> tuple[Cards, Card]:
        """Five cards and an upcard. Each deal of the topic is as likely as at the table."""
        if topic not in self.topics:
            raise ValueError(f"{self} has no topic {topic}")
        while True:
            upcard, *cards = random.sample(DECK, HAND_SIZE + 1)
            if self.topic_of(tuple(cards), upcard) == topic:
                return tuple(cards), upcard
