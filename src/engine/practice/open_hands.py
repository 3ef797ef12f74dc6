"""Dealing a hand with five others face up."""

from fractions import Fraction

from msgspec import Struct
from msgspec.structs import replace

from engine.advice.exact import exact
from engine.advice.open_hands.counting import Case, case_of, counted_action
from engine.advice.position import Position
from engine.advice.review import blind_play
from engine.hands.cards import DECK, HAND_SIZE
from engine.practice.close_calls import SMALLEST_LEAD, lead, position_of
from engine.practice.dice import Dice
from engine.tables.table import Table

_SEEN = 5 * HAND_SIZE
_CLEAR_LEAD = Fraction(10, 100)
_MOST_TRIES = 60
_DRAWS = (Case.LIVE_DRAW, Case.DEAD_DRAW)
_SURPRISES = (Case.UNMATCHED_PAIR, Case.ALL_MATCHED, Case.DEAD_DRAW)
"""These are worth asking only where the open cards change the play."""


class OpenHand(Struct, frozen=True):
    case: Case
    by_the_count: bool = True
    """Whether counting must find the best play, and by a clear lead."""

    @staticmethod
    def cases(table: Table) -> list[Case]:
        """Those that take thought at this table."""
        return [x for x in Case if x is not Case.SAFE_PAIR and (table.buying or x not in _DRAWS)]

    def hand(self, table: Table, dice: Dice) -> Position:
        for _ in range(_MOST_TRIES):
            while case_of(position := deal_open(table, dice)) is not self.case:
                pass
            solution = exact(position)
            ahead = lead(position, solution)
            if not self.by_the_count and ahead > SMALLEST_LEAD:
                break
            is_clear = ahead > _CLEAR_LEAD and not solution.cost(counted_action(position))
            if is_clear and (self.case not in _SURPRISES or solution.cost(blind_play(position))):
                break
        return position


def deal_open(table: Table, dice: Dice) -> Position:
    cards = dice.shuffled(DECK)
    position = position_of(table, (tuple(cards[:HAND_SIZE]), cards[HAND_SIZE]))
    return replace(position, seen=tuple(cards[-_SEEN:]))
