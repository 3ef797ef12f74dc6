"""A question about a bankroll, and its answer."""

import math
import re

from msgspec import Struct

from engine.chips import CHIP, Chips, spell_chips
from engine.errors import input_error, quoted
from engine.tables.table import Bet, Table

MOST_HANDS = 10_000
LARGEST_BANKROLL: Chips = 1_000_000_000_000 * CHIP
QUANTILES = (0.05, 0.25, 0.5, 0.75, 0.95)
"""The lines of the fan chart. Each is the balance that this share of players is at or below."""

_MOST_POINTS = 100
_WHOLE_NUMBER = re.compile(r"[0-9]{1,9}|[0-9]{1,3}([\s,.'][0-9]{3}){1,2}")


class BankrollPlan(Struct, frozen=True, kw_only=True):
    """To play one bet for so many hands, or until the balance falls below the bet's reserve."""

    reserve: Chips
    bankroll: Chips
    hands: int
    risk: float
    """The chance of ruin that the player would accept."""

    @staticmethod
    def of(table: Table, bet: Bet, bankroll: Chips, hands: int, risk: float) -> "BankrollPlan":
        reserve = table.reserve(bet)
        if not reserve <= bankroll <= LARGEST_BANKROLL:
            raise input_error(
                "the bankroll must be from {least}, this bet's reserve, to {most}",
                least=spell_chips(reserve),
                most=LARGEST_BANKROLL // CHIP,
            )
        if not 0 < risk < 1:
            raise input_error("the risk must be above 0 % and below 100 %")
        return BankrollPlan(reserve=reserve, bankroll=bankroll, hands=hands, risk=risk)

    def is_charted(self, hand: int) -> bool:
        return hand == self.hands or hand % math.ceil(self.hands / _MOST_POINTS) == 0


def read_hands(text: str) -> int:
    """
    >>> read_hands(" 1,000 "), read_hands("1 000")
    (1000, 1000)
    """
    digits = _WHOLE_NUMBER.fullmatch(text.strip())
    if digits and 1 <= (hands := int(re.sub(r"\D", "", digits[0]))) <= MOST_HANDS:
        return hands
    raise input_error(
        "the number of hands must be from 1 to {most}, not {text}",
        most=MOST_HANDS,
        text=quoted(text),
    )


class Outlook(Struct, frozen=True, kw_only=True):
    ruin: float
    ahead: float
    mean: float
    """The final balance."""
    needed: Chips
    """The least bankroll that keeps the chance of ruin within the plan's risk."""
    fan: dict[int, tuple[Chips, ...]]
    """By hands played: the balance at each of the `QUANTILES`."""
    simulated: int | None = None
    """How many players were simulated, if the balances were too many to count."""
