"""The house edge when hands are open, which is too large a game to count.

The blind play's edge is the table's usual one, and is known exactly. So only what the open cards
add to it is sampled. That is zero on most hands, and varies far less than a hand's value does.
"""

import hashlib
import math
import struct
from statistics import fmean, stdev

from msgspec import Struct

from engine.advice.counts import Report, gains_of, stored_by_gains
from engine.advice.edge import Edge, priced, stored_count
from engine.advice.exact import exact
from engine.advice.position import Position
from engine.advice.stored import OFFERS
from engine.chips import Chips
from engine.hands.cards import DECK, HAND_SIZE, Cards
from engine.tables.table import Bet, Table

OPEN_HANDS = range(2, 7)
SAMPLES = 20_000

_SORT_KEYS = struct.Struct(f">{len(DECK)}Q")


class OpenCardsGain(Struct, frozen=True):
    """What the open cards add to a hand's value on average, as a percentage of the ante."""

    percent: float
    standard_error: float
    changed: float
    """The share of hands on which they change the best play."""

    def house_edge(self, blind: Edge) -> float:
        """As a percentage of the ante. It is negative if the players are ahead."""
        return blind.percent - self.percent


def sample_gain(
    table: Table, bet: Bet, hands: int, report: Report, samples: int = SAMPLES
) -> OpenCardsGain:
    """Each sampled position is valued exactly. The same ones are dealt every time."""
    gains = []
    for number in range(samples):
        if number % 100 == 0:
            report(number / samples)
        deck = _deck(number)
        cards, seen, upcard = deck[:HAND_SIZE], deck[HAND_SIZE : HAND_SIZE * hands], deck[-1]
        blind = exact(Position(table, bet, cards, upcard)).best
        gain = exact(Position(table, bet, cards, upcard, seen)).cost(blind)
        gains.append(float(100 * gain / bet.ante))
    report(1.0)
    return OpenCardsGain(fmean(gains), stdev(gains) / math.sqrt(samples), fmean(map(bool, gains)))


def stored_open_edge(
    table: Table, hands: int, ante: Chips | None = None
) -> tuple[float, OpenCardsGain] | None:
    """If the table is best played as a built-in one is. With no ante, at its smallest."""
    ante = ante or table.min_ante
    gains = gains_of(table, Bet(ante))
    if not (count := stored_count(gains)):
        return None
    gain = stored_by_gains(OFFERS, dict[int, OpenCardsGain])[gains][hands]
    return gain.house_edge(priced(count, table, ante)), gain


def _deck(number: int) -> Cards:
    digest = hashlib.shake_256(f"open-hands|{number}".encode()).digest(_SORT_KEYS.size)
    return tuple(sorted(DECK, key=_SORT_KEYS.unpack(digest).__getitem__))
