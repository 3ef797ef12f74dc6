"""Hands that are chosen from a seed, for practice and duels, and the rating of the answers.

What a seed gives must never change, since challenge codes depend on it. A test fixture checks it.
"""

DUEL_POINTS = (1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3)
"""What each hand of a duel is worth."""
