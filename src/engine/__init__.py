"""Caribbean Stud poker: rules and advice, with no files, network, clock or randomness.

The names in `__all__` are public and keep working from release to release. The submodules are
internal.
"""

from engine.api import advise, house_edge
from engine.errors import InputError
from engine.hands.cards import Card, parse_cards
from engine.strategy.card import strategy_card
from engine.tables.house_rules import make_table
from engine.tables.table import CHARRON, CLASSIC, LIVE, VEGAS

__all__ = [
    "CHARRON",
    "CLASSIC",
    "LIVE",
    "VEGAS",
    "Card",
    "InputError",
    "advise",
    "house_edge",
    "make_table",
    "parse_cards",
    "strategy_card",
]
