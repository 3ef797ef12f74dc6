"""`strategy`: print a table's strategy card."""

import argparse
import json
from typing import Any

from caribbean_desk.cli.progress import counting
from caribbean_desk.storage.tables.file import find_table
from engine.api import read_bet
from engine.chips import spell_chips
from engine.hands.cards import spell
from engine.strategy.card import StrategyCard, strategy_card
from engine.tables.table import CHARRON


def run(arguments: argparse.Namespace) -> None:
    table = CHARRON if arguments.table is None else find_table(arguments.table)
    with counting("Fitting the card") as report:
        card = strategy_card(table, report, ante=arguments.ante)
    if arguments.beginner and card.beginner:
        card = card.beginner
    if arguments.json:
        print(json.dumps({"table": table.name, **_as_json(card)}))
        return
    print(f"Strategy at {table.name}. Follow the first rule that applies.\n")
    for number, (rule, line) in enumerate(zip(card.rules, card.lines, strict=True), start=1):
        cards, upcard = line.position()
        print(f"{number:>2}. {rule}")
        print(f"      {spell(cards)} against {upcard}: {card.play(cards, upcard)}")
    cost = f"It gives up {card.cost_percent:.5f} % of the ante against perfect play"
    print(f"\n{cost}, counted over every position.\nIt ignores any bonus or side bet.")
    if table.max_payout:
        ante = spell_chips(read_bet(table, arguments.ante).ante)
        print(f"The cap makes it depend on the ante, which here is {ante}.")


def _as_json(card: StrategyCard) -> dict[str, Any]:
    positions = [line.position() for line in card.lines]
    return {
        "rules": card.rules,
        "cost_percent": card.cost_percent,
        "examples": [
            {"cards": spell(cards), "up": str(upcard), "play": card.play(cards, upcard)}
            for cards, upcard in positions
        ],
        "shares": [line.share for line in card.lines],
        **({"beginner": _as_json(card.beginner)} if card.beginner else {}),
    }
