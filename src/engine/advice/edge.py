"""The house edge: how every possible deal ends under best play."""

from collections.abc import Callable
from fractions import Fraction
from math import comb

from msgspec import Struct

from engine.actions import Move
from engine.advice.counts import Endings
from engine.advice.dealer import DEALER_HANDS, REPLACEMENTS, UNSEEN
from engine.cards import DECK, HAND_SIZE, RANKS
from engine.chips import CHIP
from engine.house_rules import as_table
from engine.ranking import CATEGORIES, Category
from engine.settlement import Outcome, ledger
from engine.tables import Bet, Table

DEALS = comb(len(DECK), HAND_SIZE) * (UNSEEN + 1) * DEALER_HANDS


class Edge(Struct, frozen=True, kw_only=True):
    """A table's whole game. Each count is a number of the equally likely `combinations`."""

    combinations: int
    """A hand, an upcard and four hidden cards, times 42 replacements where buying is allowed."""
    net_antes: int
    """The player's net over all of them, bonus aside."""
    moves: dict[Move, int]
    outcomes: dict[Outcome, int]
    wins: dict[Category, int]
    """The outcome `win`, by the player's final hand."""
    bonus_return: Fraction
    """What comes back for each chip on the bonus, if every hand that it pays is raised."""

    @property
    def percent(self) -> float:
        """The player's mean loss, as a percentage of the ante."""
        return -100 * self.net_antes / self.combinations

    @property
    def favours_player(self) -> bool:
        return self.net_antes > 0

    @property
    def bonus_favours_player(self) -> bool:
        return self.bonus_return > 1


def house_edge(
    table: Table | str = "charron", on_progress: Callable[[float], object] | None = None
) -> Edge:
    """Count every deal at this table. It takes up to a few seconds.

    `on_progress` is told the share that is done, from 0 to 1, and may raise to stop the count.
    """
    table = as_table(table)
    report = on_progress or (lambda _: None)
    report(0.0)
    from engine.advice.census.best_play import Census  # Loads numpy.

    census = Census(table)
    played, bonus_hands = Endings(), Endings()
    for up in range(len(RANKS)):
        report((up + 1) / (len(RANKS) + 1))
        best, raised = census.endings(up)
        played.update(best)
        bonus_hands.update(raised)
    report(1.0)
    return _summary(table, played, bonus_hands)


def _summary(table: Table, played: Endings, bonus_hands: Endings) -> Edge:
    moves, outcomes = dict.fromkeys(Move, 0), dict.fromkeys(Outcome, 0)
    wins, net_antes = dict.fromkeys(reversed(CATEGORIES), 0), 0
    for (move, outcome, final), count in played.items():
        moves[move] += count
        outcomes[outcome] += count
        wins[final] += count if outcome is Outcome.WIN else 0
        net_antes += count * ledger(table, Bet(1), move, outcome, final).net
    combinations = DEALS * (REPLACEMENTS if table.buying else 1)
    bet = Bet(CHIP, bonus=True)
    stake = table.bonus_stake(bet)
    returned = sum(n * (stake + ledger(table, bet, *end).bonus) for end, n in bonus_hands.items())
    return Edge(
        combinations=combinations,
        net_antes=net_antes,
        moves=moves,
        outcomes=outcomes,
        wins=wins,
        bonus_return=Fraction(returned, combinations * stake),
    )
