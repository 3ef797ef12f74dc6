"""What an adviser is given, and what it gives back."""

from fractions import Fraction

from msgspec import Struct

from engine.deal.actions import Action
from engine.hands.cards import Card, Cards
from engine.tables.table import Bet, Table

MOST_SEEN = 30


class Position(Struct, frozen=True):
    """All that an adviser may see: never the deck, and no card that is face down."""

    table: Table
    bet: Bet
    cards: Cards
    upcard: Card
    seen: Cards = ()
    """Other seats' open cards. EXACT takes them out of the deck, and BASIC ignores them."""


class Advice(Struct, frozen=True):
    values: dict[Action, Fraction]
    """Each option's mean net in hundredths of a chip, in the order that settles equal values."""

    @property
    def best(self) -> Action:
        return max(self.values, key=self.values.__getitem__)

    @property
    def best_value(self) -> Fraction:
        return max(self.values.values())
