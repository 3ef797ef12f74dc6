"""Between protocol 2's structs and the program's messages. Reading raises `Undecodable`."""

from collections.abc import Callable
from enum import StrEnum
from functools import lru_cache
from typing import Any, TypeVar, get_args

from msgspec.structs import replace

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Attendance, ChatLine, Player, Reaction
from caribbean_desk.room.protocol import messages, v2, values
from caribbean_desk.room.protocol.code import is_code
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import CHAT, rules_of
from caribbean_desk.room.protocol.messages import plain_name
from caribbean_desk.room.protocol.presence import taken_seats
from caribbean_desk.storage.codec import Undecodable, carried, recast
from caribbean_desk.storage.keyed_rules import keyed, read_rules, with_rules_read
from caribbean_desk.storage.records.clubs import Noticeboard
from engine.deal.actions import Move
from engine.deal.settlement import Entry, Ledger, Stake, main_entries
from engine.errors import Refusal
from engine.names import tidy_name
from engine.session.commands import Command
from engine.session.events import EventKind
from engine.session.policy import Policy, Seating
from engine.session.view import View
from engine.tables.table import Bet, Table

E = TypeVar("E", bound=StrEnum)
V = TypeVar("V", View, values.View)

_NAMED = (Stake.ANTE, Stake.RAISE, Stake.FEE, Stake.BONUS)
"""The stakes that have a field of their own in the wire's ledger."""
_TROUBLES = {each.word: each for each in Trouble}


def by_tag(union: object) -> dict[object, Any]:
    return {each.__struct_config__.tag: each for each in get_args(union)}


_COMMANDS, _WIRE_COMMANDS = by_tag(Command), by_tag(v2.Command)


def to_wire(message: messages.GuestMessage | messages.HostMessage) -> object:
    match message:
        case messages.State():
            return _write_state(message)
        case Order(asked, session, hand, command):
            kind = _WIRE_COMMANDS[command.__struct_config__.tag]
            return v2.Play(v2.Order(asked, session, hand, recast(command, kind)))
        case messages.ChangeRules(asked, table, policy):
            return v2.ChangeTable(asked, write_table(table), policy)
        case messages.Missed(view):
            return v2.Missed(write_view(view))
        case messages.Reply(asked, refusal, trouble):
            return v2.Answer(asked, refusal, trouble.word if trouble else None)
        case messages.Denied(reason, in_hand):
            return v2.Denied(reason.word, in_hand)
        case ChatLine():
            return v2.Said(recast(message, v2.Line))
        case messages.Chat():
            return recast(message, v2.Chat)
    return message


def from_guest(message: v2.GuestMessage) -> messages.GuestMessage:
    match message:
        case v2.Play(order):
            command = recast(order.command, _COMMANDS[order.command.__struct_config__.tag])
            return Order(order.id, order.session, order.hand, command)
        case v2.ChangeTable():
            policy = None if message.setup is None else read_rules(message.setup, Policy)
            return messages.ChangeRules(message.id, read_rules(message.table, Table), policy)
    return message


def from_host(message: v2.HostMessage) -> messages.HostMessage | messages.Unknown:
    match message:
        case v2.Room():
            return _read_state(message)
        case v2.Missed(view):
            return messages.Missed(read_view(view))
        case v2.Said(line):
            return next(iter(_read_lines(line)), messages.Unknown())
        case v2.Chat(lines):
            return messages.Chat(_read_lines(*lines))
        case v2.Answer(asked, refusal, trouble):
            refused = _read_word(Refusal, refusal, Refusal.NOT_ALLOWED) if refusal else None
            return messages.Reply(asked, refused, _read_trouble(trouble) if trouble else None)
        case v2.Denied(reason, in_hand):
            return messages.Denied(_read_trouble(reason), in_hand)
    return message


def _write_state(state: messages.State) -> v2.Room:
    rules, view = sorted(rules_of(state.view)), write_view(state.view)
    knocks = [v2.Knock(each.name, each.reason.word) for each in state.knocks]
    return carried(state, v2.Room, rules=rules, features=(CHAT,), view=view, knocks=knocks)


def _read_word(kind: type[E], word: str, otherwise: E) -> E:
    """`otherwise` stands for a word of a later version."""
    return next((each for each in kind if each == word), otherwise)


def _read_trouble(word: str) -> Trouble:
    return _TROUBLES.get(word, Trouble.UNSUPPORTED)


def _read_state(room: v2.Room) -> messages.State:
    view, names = read_view(room.view), tuple(name and plain_name(name) for name in room.names)
    taken = taken_seats(view)
    has_every_seat = taken[-1] < len(names) == len(view.others) + 1
    if not has_every_seat or [each.seat for each in room.players] != taken:
        raise Undecodable("the players do not fit the seats")
    if room.club and not _is_plain(room.club):
        raise Undecodable("the club has a name or a code that is not one")
    knocks = (messages.Knock(plain_name(at.name), _read_trouble(at.reason)) for at in room.knocks)
    return messages.State(
        room.game,
        view,
        names,
        tuple(_read_player(each, names[each.seat] or "") for each in room.players),
        room.expires_in,
        room.clock_left,
        room.door_closed,
        tuple(knocks),
        room.wait_left,
        room.club,
    )


def _read_player(player: v2.Player, name: str) -> Player:
    attendance = _read_word(Attendance, player.attendance, Attendance.ELSEWHERE)
    return Player(player.seat, name, attendance, player.is_host, player.overdue)


def _is_plain(board: Noticeboard) -> bool:
    honoured = (name for each in (*board.evenings, *board.champions) for name in each.names)
    names = {board.name, *(line.name for line in board.lines), *honoured}
    has_codes = is_code(board.code) and is_code(board.first_code)
    return has_codes and all(tidy_name(name) == name for name in names)


def _read_lines(*lines: v2.Line) -> tuple[ChatLine, ...]:
    """Less any that is empty, as is a reaction from a later version."""
    reactions: dict[str | None, Reaction] = {each.value: each for each in Reaction}
    read = (
        ChatLine(at.seat, plain_name(at.name), tidy_name(at.text), reactions.get(at.reaction))
        for at in lines
    )
    return tuple(line for line in read if line.text or line.reaction)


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
