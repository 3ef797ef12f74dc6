"""Caribbean Stud poker: rules and advice, with no files, network, clock or randomness.

The names in `__all__` are public and keep working from release to release. The submodules are
internal.
"""

from engine.cards import Card, parse_cards
from engine.errors import InputError
from engine.tables import CHARRON, CLASSIC

__all__ = ["CHARRON", "CLASSIC", "Card", "InputError", "parse_cards"]
