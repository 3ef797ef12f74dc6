"""How much is at stake in each kind of hand at a table, measured on a fixed sample of deals."""

from collections import defaultdict
from functools import cache
from typing import NamedTuple

import msgspec

from engine.advice.counts import Report
from engine.advice.exact import exact
from engine.advice.stored import STAKES
from engine.practice.close_calls import position_of
from engine.practice.dice import Deal, Dice
from engine.practice.kinds import Decision, Holding, Kind
from engine.tables.table import CHARRON, CLASSIC, TABLES, Table

_DEALS_PER_VALUED = 40


class KindStake(NamedTuple):
    kind: Kind
    share: float
    """Of all deals."""
    lead: float
    """The mean, in antes."""

    @property
    def antes(self) -> float:
        """What always missing this kind would cost, for each hand dealt."""
        return self.share * self.lead


Stakes = tuple[KindStake, ...]


def measure_stakes(table: Table, report: Report, valued: int = 400) -> Stakes:
    """Values this many hands of each holding that takes thought, and a quarter as many others."""
    dice, deals = Dice("stakes-v1"), valued * _DEALS_PER_VALUED
    dealt: dict[Holding, list[Deal]] = defaultdict(list)
    for deal in (dice.deal() for _ in range(deals)):
        dealt[Holding.of(table, deal[0])].append(deal)
    stakes = []
    for done, (holding, hands) in enumerate(sorted(dealt.items())):
        report(done / len(dealt))
        sample, leads = hands[: valued // 4 if holding.is_obvious else valued], defaultdict(list)
        for position in (position_of(table, deal) for deal in sample):
            solution = exact(position)
            decision = Decision.of(position, solution, solution.best)
            leads[decision.kind].append(decision.lead)
        for kind, found in sorted(leads.items()):
            share = len(hands) / deals * len(found) / len(sample)
            stakes.append(KindStake(kind, round(share, 6), round(sum(found) / len(found), 5)))
    return tuple(stakes)


def stored_stakes(table: Table) -> Stakes | None:
    """Those of a built-in table that has the same options, pays and cap."""

    def terms(each: Table) -> object:
        cap = each.max_payout if each.cap_applies(each.usual_ante) else None
        return each.buying, each.raise_pays, cap

    return next((x for name, x in _stored().items() if terms(TABLES[name]) == terms(table)), None)


def nearest_stakes(table: Table) -> Stakes:
    """To go on with, until a custom table's have been measured."""
    return stored_stakes(table) or _stored()[(CHARRON if table.buying else CLASSIC).id]


@cache
def _stored() -> dict[str, Stakes]:
    return msgspec.json.decode(STAKES, type=dict[str, Stakes])
