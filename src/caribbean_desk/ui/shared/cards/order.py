"""The order in which a player sees their own cards."""

import random

from caribbean_desk.storage.records.settings import Setting
from engine.hands.cards import Cards, spell
from engine.hands.ranking import arranged

AS_IN_A_CASINO = Setting("as_in_a_casino", bool, False)
"""The player's cards come unsorted, and their hand is not named until they have decided."""


def as_held(cards: Cards, in_casino: bool) -> Cards:
    """In a casino they are mixed, since some hands are stored sorted, but always the same way."""
    if cards and not in_casino:
        return arranged(cards)
    return tuple(random.Random(spell(sorted(cards))).sample(sorted(cards), len(cards)))
