"""Between the engine's values and the wire's, where their shapes differ. Raises `Undecodable`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar

from msgspec.structs import replace

from caribbean_desk.room.protocol import values
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.storage.codec import recast
from caribbean_desk.storage.keyed_rules import keyed, with_rules_read
from engine.deal.actions import Move
from engine.deal.settlement import Entry, Ledger, Stake, main_entries
from engine.session.events import EventKind
from engine.session.policy import Seating
from engine.session.view import View
from engine.tables.table import Bet, Table

V = TypeVar("V", View, values.View)

_NAMED = (Stake.ANTE, Stake.RAISE, Stake.FEE, Stake.BONUS)
"""The stakes that have a field of their own in the wire's ledger."""


@lru_cache(maxsize=16)
def write_table(table: Table) -> dict[str, object]:
    return {"format": 2, **keyed(table)}


def write_view(view: View) -> values.View:
    def written(result: Any) -> values.Ledger:
        ante, raised, fee, bonus = map(result.ledger.on, _NAMED)
        rest = (recast(e, values.Entry) for e in result.ledger.entries if e.kind not in _NAMED)
        return values.Ledger(ante, raised, fee, bonus, tuple(rest))

    wire = recast(_with_ledgers(view, written), values.View)
    coming = view.next_table and write_table(view.next_table)
    return replace(wire, table=write_table(view.table), next_table=coming)


def read_view(view: values.View) -> View:
    view = with_rules_read(view)
    if view.policy and view.policy.seating is Seating.SOLO:  # Version 2.0.0 names no seating.
        raise RoomError(Trouble.HOST_TOO_OLD)

    def read(result: values.Result | values.OtherResult) -> Ledger:
        move = result.action.move if isinstance(result, values.Result) else result.move
        given = result.ledger
        nets = given.ante, given.raise_, given.fee, given.bonus
        named = main_entries(view.table, recast(result.bet, Bet), Move(move), nets)
        return Ledger((*named, *(recast(each, Entry) for each in given.side_bets)))

    known = tuple(each for each in view.events if each.kind in list(EventKind))
    return recast(replace(_with_ledgers(view, read), events=known), View)


def _with_ledgers(view: V, ledger_of: Callable[[Any], object]) -> V:
    """For `recast` alone, since the new ledgers are not of the type that their fields declare."""

    def relaid(result: Any) -> Any:
        return replace(result, ledger=ledger_of(result))

    last: Any = view.last
    watched: Any = view.watched
    return replace(
        view,
        last=last and replace(last, others=[*map(relaid, last.others)], mine=relaid(last.mine)),
        watched=watched and replace(watched, others=[*map(relaid, watched.others)]),
    )
