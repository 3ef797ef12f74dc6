"""The house edge: how every possible deal ends under best play, and what that is worth."""

import math
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from functools import cache

import msgspec
from msgspec import Struct

from engine.actions import Move
from engine.advice.counts import Count, Gains, gains_of, outcomes
from engine.api import Amount, read_bet
from engine.cards import RANKS
from engine.chips import CHIP, Chips
from engine.house_rules import as_table
from engine.ranking import CATEGORIES, Category
from engine.settlement import Outcome, ledger
from engine.tables import TABLES, Bet, Table

Report = Callable[[float], object]
"""Is told the share of some work that is done, from 0 to 1, and may raise to stop it."""


class Edge(Struct, frozen=True, kw_only=True):
    """A table's whole game. Each count is a number of the equally likely `combinations`."""

    combinations: int
    """A hand, an upcard and four hidden cards, times 42 replacements where buying is allowed."""
    net_antes: int | Fraction
    """The player's net over all of them, side bets aside. Only a cap can make it a fraction."""
    staked_antes: int
    """The antes, raises and fees."""
    standard_deviation: float
    """Of one hand's net, in antes."""
    moves: dict[Move, int]
    outcomes: dict[Outcome, int]
    wins: dict[Category, int]
    """The outcome `win`, by the player's final hand."""
    bonus_return: Fraction
    """What comes back for each chip on the bonus, if every hand that it pays is raised."""

    @property
    def percent(self) -> float:
        """The player's mean loss, as a percentage of the ante."""
        return float(-100 * self.net_antes / self.combinations)

    @property
    def percent_of_staked(self) -> float:
        """The same loss as a percentage of all that is staked, known as the element of risk."""
        return float(-100 * self.net_antes / self.staked_antes)

    @property
    def favours_player(self) -> bool:
        return self.net_antes > 0

    @property
    def bonus_favours_player(self) -> bool:
        return self.bonus_return > 1


def house_edge(
    table: Table | str = "charron",
    on_progress: Report | None = None,
    *,
    ante: Amount | None = None,
) -> Edge:
    """Count every deal at this table. It takes up to a few seconds.

    The ante matters only where a cap bites, and is the table's smallest unless given.
    `on_progress` is told the share that is done, from 0 to 1, and may raise to stop the count.
    """
    table = as_table(table)
    bet = read_bet(table, ante)
    count = count_deals(gains_of(table, bet), on_progress or (lambda _: None))
    return priced(count, table, bet.ante)


def count_deals(gains: Gains, report: Report) -> Count:
    report(0.0)
    from engine.advice.census.best_play import Choices, count_best_play  # Loads numpy.
    from engine.advice.census.positions import Census

    census = Census(buying=gains.buying is not None)

    def choices(up: int) -> Choices:
        report((up + 1) / (len(RANKS) + 1))
        return Choices(census.positions(up, gains))

    count = count_best_play(map(choices, range(len(RANKS))), gains)
    report(1.0)
    return count


def stored_count(gains: Gains) -> Count | None:
    """The count for a built-in table, or for any that is best played just as one of them is."""
    return _stored().get(gains)


@cache
def _stored() -> dict[Gains, Count]:
    from engine.advice.stored import COUNTS

    counts = msgspec.json.decode(COUNTS, type=dict[str, Count])
    # At these tables the bonus changes no decision.
    return {
        gains_of(TABLES[name], Bet(CHIP, bonus)): count
        for name, count in counts.items()
        for bonus in (False, True)
    }


def priced(count: Count, table: Table, ante: Chips) -> Edge:
    """`count` must be the one for this table's gains at this ante."""
    moves, ends = dict.fromkeys(Move, 0), dict.fromkeys(Outcome, 0)
    wins = dict.fromkeys(reversed(CATEGORIES), 0)
    for ending, deals in count.endings().items():
        moves[ending.move] += deals
        ends[ending.outcome] += deals
        wins[ending.final] += deals if ending.outcome is Outcome.WIN else 0
    combinations, nets = count.combinations, nets_of(count, table, Bet(ante))
    net = Fraction(sum(each * deals for each, deals in nets.items()), ante)
    squares = Fraction(sum(each**2 * deals for each, deals in nets.items()), ante**2)
    return Edge(
        combinations=combinations,
        net_antes=net.numerator if net.denominator == 1 else net,
        staked_antes=sum(deals * (1 + move.stake(Bet(1))) for move, deals in moves.items()),
        standard_deviation=math.sqrt(squares / combinations - (net / combinations) ** 2),
        moves=moves,
        outcomes=ends,
        wins=wins,
        bonus_return=_bonus_return(count, table),
    )


def nets_of(count: Count, table: Table, bet: Bet) -> Counter[Chips]:
    """In how many deals this bet ends with each net."""
    nets = Counter[Chips]()
    for (move, outcome, final, _, _), deals in count.endings().items():
        nets[ledger(table, bet, move, outcome, final).net] += deals
    return nets


def _bonus_return(count: Count, table: Table) -> Fraction:
    bet = Bet(CHIP, bonus=True)
    stake = table.bonus_stake(bet)
    returned = sum(
        deals * (stake + ledger(table, bet, Move.RAISE, outcome, final).bonus)
        for dealt, tally in zip(CATEGORIES, count.if_raised, strict=True)
        for outcome, final, deals in outcomes(Move.RAISE, dealt, tally)
    )
    return Fraction(returned, count.combinations * stake)
