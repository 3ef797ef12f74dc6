"""From the shapes of version 2 to the engine's types. Each function raises `Undecodable`."""

from typing import TypeVar

from msgspec.structs import replace

from caribbean_desk.storage.codec import carried, recast
from caribbean_desk.storage.formats import v2
from engine.advice.review import Result
from engine.deal.actions import Move
from engine.deal.settlement import Entry, Ledger, main_entries
from engine.session.policy import SOLO, Policy, shared
from engine.session.progress import with_result
from engine.session.result import Totals
from engine.session.state import FinishedHand, Participant, SeatState, Session
from engine.session.view import OtherResult, OtherSeat, Reveal, Showdown, View
from engine.tables.table import Bet, Table

S = TypeVar("S", SeatState, OtherSeat)
R = TypeVar("R", Result, OtherResult)

_RENAMED = {"person": "occupant", "course": "net_by_deal", "by_basic": "stand_in"}


def session(old: v2.Session) -> Session:
    table = recast(old.table, Table)
    last = old.last and FinishedHand(
        old.last.deck,
        tuple(Participant(each.seat, each.person) for each in old.last.players),
        tuple(_result(each, Result, table) for each in old.last.results),
    )
    new = carried(
        old,
        Session,
        renamed={"setup": "policy", "last_hand": "ends_after_hand"},
        policy=_policy(old.setup, len(old.seats)),
        seats=[_seat(each, SeatState) for each in old.seats],
        last=last,
    )
    # Version 2 began a match as soon as it had two seats, and kept a match's stars, not its places.
    new = replace(new, started=new.policy.is_contest and (new.has_begun or not new.is_alone))
    if not (new.started and new.ending):
        return new
    result = with_result(new, new.ending).result
    return replace(new, result=tuple(replace(each, wins=each.wins - each.won) for each in result))


def reveal(old: v2.Reveal, table: Table) -> Reveal:
    others = [_result(each, OtherResult, table) for each in old.others]
    return carried(old, Reveal, others=others, mine=_result(old.mine, Result, table))


def view(old: v2.View) -> View:
    table, watched = recast(old.table, Table), old.watched
    others = [_result(each, OtherResult, table) for each in (watched.others if watched else ())]
    return carried(
        old,
        View,
        "setup",
        policy=_policy(old.setup, len(old.others) + 1),
        me=_seat(old.me, SeatState),
        others=[_seat(each, OtherSeat) for each in old.others],
        last=old.last and reveal(old.last, table),
        watched=watched and carried(watched, Showdown, others=others),
    )


def _policy(setup: v2.Setup, seats: int) -> Policy:
    if seats == 1:
        return SOLO
    return shared(seats, deals=setup.deals, clock=setup.clock, advice=setup.advice)


def _seat(old: v2.SeatState | v2.OtherSeat, kind: type[S]) -> S:
    totals = carried(old.totals, Totals, renamed={"by_basic": "unjudged"})
    return carried(old, kind, renamed=_RENAMED, totals=totals)


def _result(old: v2.Result | v2.OtherResult, kind: type[R], table: Table) -> R:
    return carried(old, kind, renamed=_RENAMED, ledger=_ledger(old, table))


def _ledger(old: v2.Result | v2.OtherResult, table: Table) -> Ledger:
    move, was = Move(old.move if isinstance(old, v2.OtherResult) else old.action.move), old.ledger
    nets = was.ante, was.raise_, was.fee, was.bonus
    sides = (recast(each, Entry) for each in was.side_bets)
    return Ledger((*main_entries(table, recast(old.bet, Bet), move, nets), *sides))
