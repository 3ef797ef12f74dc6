"""What a seat can do with its five cards."""

from enum import StrEnum, auto

from msgspec import Struct

from engine.chips import Chips
from engine.errors import InputError, quoted
from engine.hands.cards import Card, Cards
from engine.tables.table import FEE_ANTES, RAISE_ANTES, Bet, Table


class Move(StrEnum):
    FOLD = auto()
    RAISE = auto()
    BUY = auto()

    def raise_stake(self, bet: Bet) -> Chips:
        return 0 if self is Move.FOLD else RAISE_ANTES * bet.ante

    def fee(self, bet: Bet) -> Chips:
        return FEE_ANTES * bet.ante if self is Move.BUY else 0

    def stake(self, bet: Bet) -> Chips:
        """What leaves the balance at the lock."""
        return self.raise_stake(bet) + self.fee(bet)


class Action(Struct, frozen=True, omit_defaults=True):
    """A move and, for a buy, the card given up.

    >>> str(Action.parse(" Buy 10H"))
    'buy Th'
    """

    move: Move
    discard: Card | None = None

    def __post_init__(self) -> None:
        if (self.move is Move.BUY) != (self.discard is not None):
            raise InputError("a buy, and only a buy, names a card to swap")

    def __str__(self) -> str:
        return str(self.move) if self.discard is None else f"{self.move} {self.discard}"

    @staticmethod
    def parse(text: str) -> "Action":
        match text.lower().split(maxsplit=1):
            case ["fold"]:
                return FOLD
            case ["raise"]:
                return RAISE
            case ["buy", card]:
                return buy(Card.parse(card))
        raise InputError(f"unknown action {quoted(text)}: write fold, raise or buy and a card")


FOLD = Action(Move.FOLD)
RAISE = Action(Move.RAISE)


def buy(discard: Card) -> Action:
    return Action(Move.BUY, discard)


def options(table: Table, cards: Cards) -> tuple[Action, ...]:
    """Every action open to this hand, in the order that settles equal values."""
    return (RAISE, FOLD, *map(buy, sorted(cards) if table.buying else ()))
