"""`edge`: count a table's house edge under best play."""

import argparse
import json
from typing import Any

from caribbean_desk.cli.progress import counting
from caribbean_desk.storage.table_file import find_table
from engine.actions import Move
from engine.advice.edge import Edge, house_edge
from engine.settlement import Outcome
from engine.tables import CHARRON, Table


def run(arguments: argparse.Namespace) -> None:
    table = CHARRON if arguments.table is None else find_table(arguments.table)
    with counting() as report:
        edge = house_edge(table, report)
    print(json.dumps(_as_json(table, edge)) if arguments.json else _readable(table, edge))


def _as_json(table: Table, edge: Edge) -> dict[str, Any]:
    return {
        "table": table.name,
        "combinations": edge.combinations,
        "net_antes": edge.net_antes,
        "house_edge_percent": edge.percent,
        "favours_player": edge.favours_player,
        "moves": edge.moves,
        "outcomes": edge.outcomes,
        "wins": edge.wins,
        "bonus_return_percent": float(100 * edge.bonus_return),
    }


def _readable(table: Table, edge: Edge) -> str:
    def row(label: str, count: int) -> str:
        share = 100 * count / edge.combinations
        return f"{label.replace('_', ' ').capitalize():<26}{count:>21,}{share:>12.6f} %"

    def heading(label: str) -> str:
        return f"\n{label:<26}{'Combinations':>21}{'Share':>14}"

    lines = [f"House edge at {table.name}, under best play: {edge.percent:.6f} % of the ante"]
    if edge.favours_player:
        lines.append("This table favours the player.")
    lines += [
        f"Net {edge.net_antes:+,} antes over {edge.combinations:,} combinations",
        f"The bonus bet returns {float(100 * edge.bonus_return):.4f} % of its stake"
        + (", so it favours the player" if edge.bonus_favours_player else ""),
        heading("Action"),
        *(row(move, n) for move, n in edge.moves.items() if table.buying or move is not Move.BUY),
        heading("Outcome"),
        *(row(f"win with {category}", count) for category, count in edge.wins.items()),
        *(row(outcome, n) for outcome, n in edge.outcomes.items() if outcome is not Outcome.WIN),
    ]
    return "\n".join(lines)
