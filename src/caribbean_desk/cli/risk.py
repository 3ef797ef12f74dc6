"""`risk`: what a run of hands may do to a bankroll."""

import argparse
import json
import math
from collections.abc import Iterable, Iterator
from typing import Any

from caribbean_desk.cli.progress import counting
from caribbean_desk.storage.tables.file import find_table
from caribbean_desk.study.risk import outlook_of
from caribbean_desk.study.risk.plan import QUANTILES, BankrollPlan, Outlook, read_hands
from engine.advice.counts import gains_of
from engine.advice.edge import count_deals, nets_of, stored_count
from engine.api import read_bet, read_meter, with_side_bets
from engine.chips import CHIP, Chips, parse_chips, spell_chips
from engine.errors import InputError, Refused
from engine.tables.side_bets import WHOLE
from engine.tables.table import CHARRON, Table
from engine.tables.written import share

_MOST_ROWS = 5


def run(arguments: argparse.Namespace) -> None:
    table = CHARRON if arguments.table is None else find_table(arguments.table)
    bet = with_side_bets(table, read_bet(table, arguments.ante, arguments.bonus), vars(arguments))
    if objection := table.objection(bet):
        raise InputError(str(Refused(objection)))
    meter = read_meter(table, arguments.meter)
    bankroll, hands = parse_chips(arguments.bankroll), read_hands(arguments.hands)
    plan = BankrollPlan.of(table, bet, bankroll, hands, share("--risk", arguments.risk) / WHOLE)
    gains = gains_of(table, bet)
    with counting() as report:
        count = stored_count(gains) or count_deals(gains, report)
        outlook = outlook_of(plan, nets_of(count, table, bet, meter), report)
    answer = table, bet.ante, plan, outlook
    print(json.dumps(_as_json(*answer)) if arguments.json else "\n".join(_lines(*answer)))


def _as_json(table: Table, ante: Chips, plan: BankrollPlan, outlook: Outlook) -> dict[str, Any]:
    return {
        "table": table.name,
        "ante": spell_chips(ante),
        "bankroll": spell_chips(plan.bankroll),
        "hands": plan.hands,
        "reserve": spell_chips(plan.reserve),
        "ruin": outlook.ruin,
        "ahead": outlook.ahead,
        "mean": outlook.mean / CHIP,
        "risk": plan.risk,
        "bankroll_needed": spell_chips(outlook.needed),
        "rounding": None,
        "simulated_players": outlook.simulated,
        "levels": QUANTILES,
        "fan": {hands: [each / CHIP for each in lines] for hands, lines in outlook.fan.items()},
    }


def _lines(table: Table, ante: Chips, plan: BankrollPlan, outlook: Outlook) -> Iterator[str]:
    def row(first: object, cells: Iterable[str]) -> str:
        return f"{first:>6}" + "".join(f" {cell:>13}" for cell in cells)

    stakes = f"with ante {spell_chips(ante)} and {spell_chips(plan.bankroll)} chips"
    yield f"{plan.hands:,} hands at {table.name} under best play, {stakes}"
    yield f"Ruin (falling below {spell_chips(plan.reserve)}): {100 * outlook.ruin:.4f} %"
    yield f"Finishing ahead: {100 * outlook.ahead:.4f} %"
    yield f"Mean final balance: {spell_chips(round(outlook.mean))}"
    yield f"Bankroll for a {100 * plan.risk:g} % chance of ruin: {spell_chips(outlook.needed)}"
    yield "\nThe balance that each share of players is at or below:"
    yield row("Hands", (f"{100 * level:g} %" for level in QUANTILES))
    step = math.ceil(len(outlook.fan) / _MOST_ROWS)
    for hands in reversed(list(outlook.fan)[:0:-step]):  # The last hand always has a row.
        yield row(hands, map(spell_chips, outlook.fan[hands]))
    if outlook.simulated:
        yield f"\nThese are estimates, from {outlook.simulated:,} simulated players."
    else:
        yield "\nNothing is sampled or rounded."
