"""`edge`: count a table's house edge under best play."""

import argparse
import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from caribbean_desk.cli.progress import counting
from caribbean_desk.storage.tables.file import find_table
from engine.advice.edge import Edge
from engine.advice.open_hands.edge import SAMPLES, sample_gain
from engine.api import house_edge, read_bet, read_meter
from engine.chips import Chips, spell_chips
from engine.deal.actions import Move
from engine.deal.settlement import Outcome
from engine.tables.side_bets import SideKind
from engine.tables.table import CHARRON, Bet, BonusKind, Table


def run(arguments: argparse.Namespace) -> None:
    table = CHARRON if arguments.table is None else find_table(arguments.table)
    with counting() as report:
        edge = house_edge(table, report, ante=arguments.ante, meter=arguments.meter)
    bet = read_bet(table, arguments.ante)
    if arguments.open_hands:
        _estimate_open_hands(table, bet, arguments.open_hands, edge, arguments.json)
        return
    answer = table, bet.ante, read_meter(table, arguments.meter), edge
    print(json.dumps(_as_json(*answer)) if arguments.json else "\n".join(_lines(*answer)))


def _estimate_open_hands(table: Table, bet: Bet, hands: int, blind: Edge, as_json: bool) -> None:
    with counting("Sampling deals") as report:
        gain = sample_gain(table, bet, hands, report)
    edge = gain.house_edge(blind)
    answer = {
        "table": table.name,
        "ante": spell_chips(bet.ante),
        "open_hands": hands,
        "samples": SAMPLES,
        "house_edge_percent": edge,
        "standard_error_percent": gain.standard_error,
        "favours_player": edge < 0,
        "blind_edge_percent": blind.percent,
        "plays_changed_percent": 100 * gain.changed,
    }
    text = (
        f"House edge at {table.name} with {hands} open hands, under best play: "
        f"{edge:.2f} % of the ante{', which favours the players' if edge < 0 else ''}\n"
        f"This is an estimate from {SAMPLES:,} deals at an ante of {spell_chips(bet.ante)}, "
        f"with a standard error of {gain.standard_error:.2f}\n"
        f"The open cards change the best play on {100 * gain.changed:.0f} % of hands. "
        f"Without them the edge is {blind.percent:.2f} %"
    )
    print(json.dumps(answer) if as_json else text)


def _percent(share: Fraction | None) -> float | None:
    return None if share is None else float(100 * share)


def _as_json(table: Table, ante: Chips, meter: Chips, edge: Edge) -> dict[str, Any]:
    return {
        "table": table.name,
        "combinations": edge.combinations,
        "net_antes": edge.net_antes if isinstance(edge.net_antes, int) else float(edge.net_antes),
        "house_edge_percent": edge.percent,
        "favours_player": edge.favours_player,
        "moves": edge.moves,
        "outcomes": edge.outcomes,
        "wins": edge.wins,
        "bonus_return_percent": _percent(edge.bonus_return),
        "ante": spell_chips(ante),
        "meter": spell_chips(meter) if table.progressive else None,
        "standard_deviation": edge.standard_deviation,
        "edge_of_staked_percent": edge.percent_of_staked,
        **{f"{kind}_return_percent": _percent(edge.side_returns.get(kind)) for kind in SideKind},
        "jackpot_break_even": None if edge.break_even is None else float(edge.break_even),
    }


def _lines(table: Table, ante: Chips, meter: Chips, edge: Edge) -> Iterator[str]:
    def row(label: str, count: int) -> str:
        share = 100 * count / edge.combinations
        return f"{label.replace('_', ' ').capitalize():<26}{count:>21,}{share:>12.6f} %"

    def heading(label: str) -> str:
        return f"\n{label:<26}{'Combinations':>21}{'Share':>14}"

    yield f"House edge at {table.name}, under best play: {edge.percent:.6f} % of the ante"
    if table.max_payout:
        yield f"The cap makes it depend on the ante, which here is {spell_chips(ante)}"
    if edge.favours_player:
        yield "This table favours the player."
    yield f"Net {round(edge.net_antes):+,} antes over {edge.combinations:,} combinations"
    yield f"That is {edge.percent_of_staked:.6f} % of all that is staked on the ante, raise and fee"
    yield f"One hand's standard deviation is {edge.standard_deviation:.4f} antes"
    yield from _side_bets(table, meter, edge)
    yield heading("Action")
    yield from (row(x, n) for x, n in edge.moves.items() if table.buying or x is not Move.BUY)
    yield heading("Outcome")
    yield from (row(f"win with {category}", count) for category, count in edge.wins.items())
    yield from (row(x, n) for x, n in edge.outcomes.items() if x is not Outcome.WIN)


def _side_bets(table: Table, meter: Chips, edge: Edge) -> Iterator[str]:
    bonus = "The bonus bet" if table.bonus_kind is BonusKind.FIFTH else "The side bet"
    returns = {bonus: edge.bonus_return}
    for kind, returned in edge.side_returns.items():
        at_meter = f"At a meter of {spell_chips(meter)}, the {kind.rules.name.lower()}"
        returns[at_meter if kind.rules.meter else f"The {kind.rules.name} bet"] = returned
    for name, share in returns.items():
        if share is not None:
            favours = ", so it favours the player" if share > 1 else ""
            yield f"{name} returns {_percent(share):.4f} % of its stake{favours}"
    if edge.break_even is not None:
        yield f"The jackpot breaks even at a meter of {float(edge.break_even):,.2f}"
