"""The house edge: how every possible deal ends under best play, and what that is worth."""

import math
from collections import Counter
from fractions import Fraction
from typing import Any

from msgspec import Struct

from engine.advice.counts import DEALS, Count, Gains, Report, outcomes, stored_by_gains
from engine.advice.stored import COUNTS
from engine.chips import CHIP, Chips
from engine.deal.actions import Move
from engine.deal.settlement import Outcome, Stake, ledger
from engine.hands.ranking import CATEGORIES, Category
from engine.tables.side_bets import WHOLE, SideBet, SideKind
from engine.tables.table import Bet, Table

_reusable_options: dict[bool, list[Any]] = {}
"""Each upcard's options, with buying and without."""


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
    bonus_return: Fraction | None
    """What comes back for each chip on the bonus, if every hand that it pays is raised."""
    side_returns: dict[SideKind, Fraction]
    """The same for each side bet that the table has, at the meter given."""
    break_even: Fraction | None
    """The meter, in chips, at which the jackpot returns its stake. None if no prize is from it."""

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
        return (self.bonus_return or 0) > 1


def count_deals(gains: Gains, report: Report) -> Count:
    report(0.0)
    from engine.advice.census.best_play import count_best_play, each_upcard  # Loads numpy.

    count = count_best_play(each_upcard(gains, report), gains)
    report(1.0)
    return count


def recount(gains: Gains, report: Report) -> Count:
    """As `count_deals`, but the process keeps the tallies, to price other pays at once."""
    from engine.advice.census.best_play import count_best_play, each_upcard

    buying = gains.buying is not None
    if buying not in _reusable_options:
        _reusable_options[buying] = list(each_upcard(gains, report, reusable=True))
    return count_best_play(_reusable_options[buying], gains)


def stored_count(gains: Gains) -> Count | None:
    return stored_by_gains(COUNTS, Count).get(gains)


def priced(count: Count, table: Table, ante: Chips, meter: Chips | None = None) -> Edge:
    """`count` must be the one for this table's gains at this ante."""
    moves, ended = dict.fromkeys(Move, 0), dict.fromkeys(Outcome, 0)
    wins = dict.fromkeys(reversed(CATEGORIES), 0)
    for deal, deals in count.by_outcome().items():
        moves[deal.move] += deals
        ended[deal.outcome] += deals
        wins[deal.final] += deals if deal.outcome is Outcome.WIN else 0
    combinations, nets = count.combinations, nets_of(count, table, Bet(ante))
    net = Fraction(sum(each * deals for each, deals in nets.items()), ante)
    squares = Fraction(sum(each**2 * deals for each, deals in nets.items()), ante**2)
    return Edge(
        combinations=combinations,
        net_antes=net.numerator if net.denominator == 1 else net,
        staked_antes=sum(deals * (1 + move.stake(Bet(1))) for move, deals in moves.items()),
        standard_deviation=math.sqrt(squares / combinations - (net / combinations) ** 2),
        moves=moves,
        outcomes=ended,
        wins=wins,
        bonus_return=bonus_return(table),
        side_returns={side.kind: side_return(side, meter) for side in table.side_bets},
        break_even=break_even(table.progressive) if table.progressive else None,
    )


def nets_of(count: Count, table: Table, bet: Bet, meter: Chips = 0) -> Counter[Chips]:
    """In how many deals this bet ends with each net, its side bets included."""
    placed = [(side, stake) for side in table.side_bets if (stake := bet.on(side.kind))]
    nets = Counter[Chips]()
    for deal, deals in count.by_outcome().items():
        main = ledger(table, bet, deal.move, deal.outcome, deal.final).net
        sides = (side.net(stake, _hand(side, *deal[-2:]), meter) for side, stake in placed)
        nets[main + sum(sides)] += deals
    return nets


def bonus_return(table: Table) -> Fraction | None:
    if not table.has_bonus:
        return None
    bet, count = Bet(CHIP, bonus=True), _any_count()
    stake = table.bonus_stake(bet)
    returned = sum(
        deals * (stake + ledger(table, bet, Move.RAISE, outcome, final).on(Stake.BONUS))
        for dealt, tally in zip(CATEGORIES, count.if_raised, strict=True)
        for outcome, final, deals in outcomes(Move.RAISE, dealt, tally)
    )
    return Fraction(returned, count.combinations * stake)


def side_return(side: SideBet, meter: Chips | None = None) -> Fraction:
    """What comes back for each chip staked. With no meter, at the reset."""
    if meter is None:
        meter = side.meter.reset if side.meter else 0
    stake, chances = side.stake or CHIP, _chances(side)
    net = sum(side.net(stake, hand, meter) * chance for hand, chance in chances.items())
    return 1 + Fraction(net, stake)


def break_even(side: SideBet) -> Fraction | None:
    """In chips. It is zero if the fixed prizes alone return the stake."""
    if not (side.meter and side.stake):
        return None
    chances = _chances(side)
    share = Fraction(sum(side.meter.shares[hand] * chances[hand] for hand in chances), WHOLE)
    lacking = max(1 - side_return(side, 0), Fraction(0)) * side.stake / CHIP
    return lacking / share if share else None


def _chances(side: SideBet) -> dict[Category, Fraction]:
    count, deals = _any_count(), Counter[Category]()
    for _, dealt, with_upcard, tally in count.played:
        deals[_hand(side, dealt, with_upcard)] += tally[DEALS]
    return {hand: Fraction(number, count.combinations) for hand, number in deals.items()}


def _hand(side: SideBet, dealt: Category, with_upcard: Category) -> Category:
    return with_upcard if side.kind.rules.with_upcard else dealt


def _any_count() -> Count:
    """No side bet depends on best play, so any table's count will do for them."""
    count: Count = next(iter(stored_by_gains(COUNTS, Count).values()))
    return count
