"""Between the engine's values and the wire's, where their shapes differ. Raises `Undecodable`."""

from collections.abc import Callable
from typing import Any, TypeVar

from msgspec.structs import replace

from caribbean_desk.room.protocol import values
from caribbean_desk.storage.codec import Undecodable, recast
from engine.deal.actions import Move
from engine.deal.settlement import Entry, Ledger, Stake, main_entries
from engine.errors import InputError
from engine.session.events import EventKind
from engine.session.policy import Policy, shared
from engine.session.view import View
from engine.tables.table import Bet, Table

V = TypeVar("V", View, values.View)

_NAMED = (Stake.ANTE, Stake.RAISE, Stake.FEE, Stake.BONUS)
"""The stakes that have a field of their own in the wire's ledger."""


def write_view(view: View) -> values.View:
    def written(result: Any) -> values.Ledger:
        ante, raised, fee, bonus = map(result.ledger.on, _NAMED)
        rest = (recast(e, values.Entry) for e in result.ledger.entries if e.kind not in _NAMED)
        return values.Ledger(ante, raised, fee, bonus, tuple(rest))

    return recast(_with_ledgers(view, written), values.View)


def read_view(view: values.View) -> View:
    table, seats = recast(view.table, Table), len(view.others) + 1

    def read(result: values.Result | values.OtherResult) -> Ledger:
        move = result.action.move if isinstance(result, values.Result) else result.move
        given = result.ledger
        nets = given.ante, given.raise_, given.fee, given.bonus
        named = main_entries(table, recast(result.bet, Bet), Move(move), nets)
        return Ledger((*named, *(recast(each, Entry) for each in given.side_bets)))

    known = replace(
        _with_ledgers(view, read),
        policy=read_policy(view.policy, seats),
        events=tuple(each for each in view.events if each.kind in list(EventKind)),
    )
    return recast(known, View)


def read_policy(setup: values.Setup, seats: int) -> Policy:
    if setup.seating:
        return recast(setup, Policy)
    try:
        return shared(seats, deals=setup.deals, clock=setup.clock, advice=setup.advice)
    except InputError as error:
        raise Undecodable(str(error)) from None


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
