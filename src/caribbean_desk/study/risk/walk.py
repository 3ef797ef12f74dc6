"""What a run of hands can do to a bankroll, from the exact distribution of one hand.

The chance of every balance is carried from hand to hand, on a grid whose step divides every net.
Balances so far off that they could change an answer by less than `_NEGLIGIBLE` are left out. If the
grid would still be too large, the players are simulated. A coarser grid will not do: a net of -1
rounded to a step of 10 ruins some who are near the reserve, and spares others.
"""

import math
from collections.abc import Callable, Mapping
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from caribbean_desk.study.risk.plan import QUANTILES, BankrollPlan, Outlook
from caribbean_desk.study.risk.simulation import simulated
from engine.advice.census.hands import Numbers
from engine.chips import Chips

_NEGLIGIBLE = 1e-10
_MOST_WORK = 500_000_000
"""Balances × nets × hands, for up to a thousand hands. It takes about a fifth of a second."""
_MOST_BALANCES = 200_000


class _Grid(NamedTuple):
    step: Chips
    moves: dict[int, float]
    """The chance of each net, in steps."""
    floor: int
    """How many cells lie below the reserve. What lands in them stays there."""


def outlook(plan: BankrollPlan, deals: Mapping[Chips, int]) -> Outlook:
    everything = sum(deals.values())
    nets = {net: count / everything for net, count in deals.items()}
    if min(nets) >= 0:
        return simulated(plan, nets)
    fall = _gain_bound({-net: chance for net, chance in nets.items()}, plan.hands, _NEGLIGIBLE)
    rise = _gain_bound(_without_rare_prizes(nets, plan.hands), plan.hands, 0.9 * QUANTILES[0])
    depth = min(plan.bankroll - plan.reserve, fall)

    # Above `fall` a player is safe for good, and above `rise` more is out of the chart as well.
    height = fall + rise
    if not (grid := _grid(nets, depth + height, plan)):
        return simulated(plan, nets)
    ruin, ahead, hands_played, fan = _forward(grid, plan, depth, height)
    mean_net = sum(net * count for net, count in deals.items()) / everything
    mean = plan.bankroll + mean_net * hands_played
    return Outlook(ruin=ruin, ahead=ahead, mean=mean, needed=_needed(grid, plan, fall), fan=fan)


def _gain_bound(nets: Mapping[Chips, float], hands: int, chance: float) -> Chips:
    """A gain that the running total passes, within these hands, with at most this chance.

    It is Chernoff's bound, at the best of a range of rates.
    """
    values, chances = np.array([*nets], float), np.array([*nets.values()])
    largest = max(values.max(), 1)
    rates = np.geomspace(1e-5, 100, 200) / largest
    growth = np.logaddexp.reduce(np.outer(rates, values) + np.log(chances), axis=1).clip(min=0)
    return math.ceil(min(((hands * growth - math.log(chance)) / rates).min(), hands * largest))


def _without_rare_prizes(nets: Mapping[Chips, float], hands: int) -> dict[Chips, float]:
    """Less the largest, as long as they come too seldom to lift the chart's top line."""
    kept, left_out = dict(nets), 0.0
    for net in sorted(nets, reverse=True):
        left_out += nets[net]
        if left_out * hands > 0.1 * QUANTILES[0]:
            break
        del kept[net]
    return kept


def _grid(nets: Mapping[Chips, float], span: Chips, plan: BankrollPlan) -> _Grid | None:
    """None if it would take too long."""
    off_the_top = span + 2 * plan.reserve  # A larger prize need not fit the step.
    near = {net: chance for net, chance in nets.items() if net <= off_the_top}
    step = math.gcd(*near)
    balances = off_the_top // step
    if balances > _MOST_BALANCES or balances * len(near) * min(plan.hands, 1000) > _MOST_WORK:
        return None
    moves = {net // step: chance for net, chance in near.items()}
    return _Grid(step, moves, floor=max(-min(moves), 0))


def _forward(
    grid: _Grid, plan: BankrollPlan, depth: Chips, height: Chips
) -> tuple[float, float, float, dict[int, tuple[Chips, ...]]]:
    """The chances of ruin and of finishing ahead, the mean number of hands played, and the fan."""
    floor, start = grid.floor, grid.floor + depth // grid.step
    chances = np.zeros(start + height // grid.step + 2)
    chances[start] = 1
    arriving = _convolver({-move: chance for move, chance in grid.moves.items()}, len(chances))
    fan, hands_played = {0: (plan.bankroll,) * len(QUANTILES)}, 0.0
    for hand in range(1, plan.hands + 1):
        hands_played += 1 - chances[:floor].sum()
        ruined = chances[:floor].copy()
        chances[:floor] = 0
        chances = arriving(chances)
        chances[:floor] += ruined
        if plan.is_charted(hand):
            cells = np.searchsorted(chances.cumsum(), QUANTILES) - start
            fan[hand] = tuple(plan.bankroll + int(cell) * grid.step for cell in cells)
    ruin = float(chances[:floor].sum()) if depth == plan.bankroll - plan.reserve else 0.0
    ahead = max(0.0, 1 - float(chances[: start + 1].sum()))
    return min(ruin, 1.0), ahead, hands_played, fan


def _needed(grid: _Grid, plan: BankrollPlan, fall: Chips) -> Chips:
    """The least bankroll for the plan's risk. Going backwards gives every bankroll's at once."""
    ruin: Numbers = np.zeros(grid.floor + fall // grid.step + 2)
    ruin[: grid.floor] = 1
    one_hand_earlier = _convolver(grid.moves, len(ruin))
    for _ in range(plan.hands):
        ruin = one_hand_earlier(ruin)
        ruin[: grid.floor] = 1
    return plan.reserve + int(np.argmax(ruin[grid.floor :] <= plan.risk)) * grid.step


def _convolver(weights: Mapping[int, float], size: int) -> Callable[[Numbers], Numbers]:
    """It sums `weight × cells[i + offset]` for each i, taking cells off either end as zero."""
    near = {offset: weight for offset, weight in weights.items() if abs(offset) < size}
    padded = np.zeros(3 * size)
    shifted = sliding_window_view(padded, size)
    rows, factors = np.array([*near], int) + size, np.array([*near.values()])

    def convolve(cells: Numbers) -> Numbers:
        padded[size : 2 * size] = cells
        sums: Numbers = factors @ shifted[rows]
        return sums

    return convolve
