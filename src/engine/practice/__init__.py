"""Hands that are chosen to be answered, where a table deals them at random to be played.

What a seed gives must never change, since challenge codes depend on it. A fixture holds it still.
"""

DUEL_POINTS = (1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
"""What each hand of a duel is worth."""
