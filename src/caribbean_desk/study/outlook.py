"""The question that `risk` answers, and its answer. They stand apart because it loads numpy."""

from msgspec import Struct

from engine.chips import CHIP, Chips

MOST_HANDS = 10_000
LARGEST_BANKROLL: Chips = 1_000_000_000_000 * CHIP
RISKS = (0.0001, 0.99)
"""The least and the most that may be chosen."""
LEVELS = (0.05, 0.25, 0.5, 0.75, 0.95)
"""The lines of the fan chart. Each is the balance that this share of players is at or below."""


class Plan(Struct, frozen=True, kw_only=True):
    """To play one bet for so many hands, or until the balance falls below the bet's reserve."""

    ante: Chips
    reserve: Chips
    bankroll: Chips
    hands: int
    risk: float
    """The chance of ruin that the player would accept."""


class Outlook(Struct, frozen=True, kw_only=True):
    ruin: float
    ahead: float
    mean: float
    """The final balance."""
    needed: Chips
    """The least bankroll that keeps the chance of ruin within the plan's risk."""
    fan: dict[int, tuple[Chips, ...]]
    """By hands played: the balance at each of the `LEVELS`."""
    rounding: Chips | None
    """The step that nets were rounded to, if they had to be."""
