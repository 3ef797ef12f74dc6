"""A tournament's pot, which the hands as dealt settle whatever anybody decides."""

from collections.abc import Sequence

from engine.chips import Chips
from engine.hands.cards import RANKS, Cards
from engine.hands.ranking import CATEGORIES, LEVEL_SHIFT, Category, strength

_ANTES_PER_STAKE = 5
_PAIR_OF_JACKS = (
    CATEGORIES.index(Category.PAIR) << LEVEL_SHIFT | RANKS.index("J") << LEVEL_SHIFT - 4
)


def pot_stake(ante: Chips) -> Chips:
    return ante // _ANTES_PER_STAKE


def pot_shares(pot: Chips, hands: Sequence[Cards], last_deal: bool) -> list[Chips]:
    """What each hand takes. Whatever is not taken, odd hundredths included, stays."""
    strengths = [strength(hand) for hand in hands]
    best = max(strengths)
    share = pot // strengths.count(best) if last_deal or best >= _PAIR_OF_JACKS else 0
    return [share if each == best else 0 for each in strengths]
