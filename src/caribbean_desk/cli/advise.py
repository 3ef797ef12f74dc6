"""`advise`: the value of every option of one hand."""

import argparse
import json
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from msgspec.structs import asdict, astuple

from caribbean_desk.storage.tables.file import find_table
from engine.advice.basic import WORLDS, Estimate
from engine.advice.exact import Solution
from engine.advice.position import Advice, Position
from engine.advice.review import both_advisers
from engine.api import read_position
from engine.chips import CHIP, spell_chips
from engine.hands.cards import spell
from engine.hands.ranking import category_of, strength
from engine.tables.table import CHARRON, BonusKind


def run(arguments: argparse.Namespace) -> None:
    table = CHARRON if arguments.table is None else find_table(arguments.table)
    cards = " ".join(arguments.cards)
    given = arguments.ante, arguments.bonus, arguments.seen or ()
    position = read_position(cards, arguments.up, table, *given)
    advice = position, *both_advisers(position)
    print(json.dumps(_as_json(*advice)) if arguments.json else "\n".join(_lines(*advice)))


def _chips(value: Fraction) -> float:
    return float(value / CHIP)


def _as_json(position: Position, solution: Solution, estimate: Estimate) -> dict[str, Any]:
    def values(advice: Advice) -> dict[str, Any]:
        ev = {str(action): _chips(value) for action, value in advice.values.items()}
        return {"best": str(advice.best), "ev": ev}

    chances = {
        str(action): {outcome: float(chance) for outcome, chance in asdict(each).items()}
        for action, each in solution.chances.items()
    }
    return {
        "table": position.table.name,
        "cards": spell(position.cards),
        "up": str(position.upcard),
        **({"seen": spell(position.seen)} if position.seen else {}),
        "ante": spell_chips(position.bet.ante),
        "bonus": position.bet.bonus,
        "exact": {**values(solution), "chances": chances},
        "basic": {**values(estimate), "luck": estimate.luck / 10},
    }


def _lines(position: Position, solution: Solution, estimate: Estimate) -> Iterator[str]:
    table, bet = position.table, position.bet
    hand = category_of(strength(position.cards)).replace("_", " ")
    bonus_word = "bonus" if table.bonus_kind is BonusKind.FIFTH else "side bet"
    bonus = f", {bonus_word} {spell_chips(table.bonus_stake(bet))}" if bet.bonus else ""
    rows = [["Option", "EXACT", "BASIC", "No qualify", "Win", "Tie", "Loss"]]
    for action in sorted(solution.values, key=solution.cost):
        chances = astuple(solution.chances[action]) if action in solution.chances else ()
        values = (f"{_chips(advice.values[action]):+.3f}" for advice in (solution, estimate))
        rows.append([str(action), *values, *(f"{float(100 * each):.2f} %" for each in chances)])
    widths = [max(len(row[i]) for row in rows if i < len(row)) + 3 for i in range(len(rows[0]))]
    verdict = "BASIC agrees."
    if estimate.best != solution.best:
        cost = _chips(solution.cost(estimate.best))
        verdict = f"BASIC would {estimate.best}, which gives up {cost:.3f} chips."
    place = f"at {table.name}, ante {spell_chips(bet.ante)}{bonus}"
    yield f"{spell(position.cards)} ({hand}) against {position.upcard} {place}"
    if position.seen:
        yield f"Seen: {spell(position.seen)}. BASIC ignores these."
    yield f"Best play: {solution.best}. {verdict}\n"
    for option, *cells in rows:
        yield f"{option:<6}" + "".join(map(str.rjust, cells, widths[1:]))
    yield f"\nValues are mean nets in chips. BASIC is an estimate from {WORLDS} sampled deals."
