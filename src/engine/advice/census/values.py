"""What options gain over folding, summed over one position's deals.

Values and tallies are added in 64-bit floats, which are faster than integers and hold whole numbers
exactly up to 2⁵³. All the deals together are fewer than 2⁵⁰. A value passes 2⁵³ only with gains
above a thousand million, and could then only mistake two options that agree to fifteen digits.
Money is left to Python's integers.
"""

import numpy as np

from engine.advice.census.hands import Numbers
from engine.advice.counts import DEALS, NO_QUALIFY, TIES, Gains
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS


def raise_values(gains: Gains, dealt: Numbers, raises: Numbers) -> Numbers:
    """`raises` has three rows: the wins, the ties and the dealers who do not qualify."""
    by_dealt = np.array(gains.raising, float) * (REPLACEMENTS if gains.buying else 1)
    columns = (by_dealt.diagonal(), by_dealt[:, TIES], by_dealt[:, NO_QUALIFY])
    values: Numbers = DEALER_HANDS * by_dealt[:, DEALS].take(dealt)
    for gain, counts in zip(columns, raises, strict=True):
        values += gain.take(dealt) * counts
    return values


def buy_gains(gains: Gains) -> Numbers:
    """What a buy's wins and ties are worth."""
    return np.array(gains.buying, float)[:NO_QUALIFY]


def buy_floors(gains: Gains, raises: Numbers) -> Numbers:
    """A buy's value before its wins and ties. It does not depend on the discard."""
    columns = np.array(gains.buying, float) * REPLACEMENTS
    values: Numbers = raises[-1] * columns[NO_QUALIFY] + DEALER_HANDS * columns[DEALS]
    return values
