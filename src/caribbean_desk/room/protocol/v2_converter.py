"""Between protocol 2's structs and the program's messages. Reading raises `Undecodable`."""

from enum import StrEnum
from typing import Any, TypeVar, get_args

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Attendance, ChatLine, Knock, Player, Reaction
from caribbean_desk.room.protocol import club, v2
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.features import CHAT, rules_of
from caribbean_desk.room.protocol.messages import (
    ChangeRules,
    Chat,
    Denied,
    GuestMessage,
    HostMessage,
    Missed,
    PlayRequest,
    Reply,
    Said,
    State,
    Unknown,
    plain_name,
)
from caribbean_desk.room.protocol.values_converter import read_view, write_table, write_view
from caribbean_desk.storage.codec import Undecodable, recast
from caribbean_desk.storage.keyed_rules import read_rules
from caribbean_desk.storage.records.clubs import Noticeboard
from engine.errors import Refusal
from engine.names import tidy_name
from engine.session.commands import Command
from engine.session.policy import Policy
from engine.tables.table import Table

E = TypeVar("E", bound=StrEnum)


def by_tag(union: object) -> dict[object, Any]:
    return {each.__struct_config__.tag: each for each in get_args(union)}


_COMMANDS, _WIRE_COMMANDS = by_tag(Command), by_tag(v2.Command)


def to_wire(message: GuestMessage | HostMessage) -> object:
    match message:
        case State():
            return _write_state(message)
        case PlayRequest(order):
            command = recast(order.command, _WIRE_COMMANDS[order.command.__struct_config__.tag])
            return v2.Play(v2.Order(order.id, order.session, order.hand, command))
        case ChangeRules(asked, table, policy):
            return v2.ChangeTable(asked, write_table(table), policy)
        case Missed(view):
            return v2.Missed(write_view(view))
        case Reply():
            return recast(message, v2.Answer)
        case Said() | Chat() | Denied():
            return recast(message, getattr(v2, type(message).__name__))
    return message


def from_guest(message: v2.GuestMessage) -> GuestMessage:
    match message:
        case v2.Play(order):
            command = recast(order.command, _COMMANDS[order.command.__struct_config__.tag])
            return PlayRequest(Order(order.id, order.session, order.hand, command))
        case v2.ChangeTable():
            policy = None if message.setup is None else read_rules(message.setup, Policy)
            return ChangeRules(message.id, read_rules(message.table, Table), policy)
    return message


def from_host(message: v2.HostMessage) -> HostMessage | Unknown:
    match message:
        case v2.Room():
            return _read_state(message)
        case v2.Missed(view):
            return Missed(read_view(view))
        case v2.Said(line):
            return next(map(Said, _read_lines(line)), Unknown())
        case v2.Chat(lines):
            return Chat(_read_lines(*lines))
        case v2.Answer(_, refusal, trouble):
            return Reply(
                message.id,
                _member(Refusal, refusal, Refusal.NOT_ALLOWED) if refusal else None,
                _member(Trouble, trouble, Trouble.UNSUPPORTED) if trouble else None,
            )
        case v2.Denied(reason, in_hand):
            return Denied(_member(Trouble, reason, Trouble.UNSUPPORTED), in_hand)
    return message


def _member(kind: type[E], value: str, otherwise: E) -> E:
    return next((each for each in kind if each == value), otherwise)


def _write_state(state: State) -> v2.Room:
    return v2.Room(
        game=state.game,
        rules=tuple(sorted(rules_of(state.view))),
        features=(CHAT,),
        view=write_view(state.view),
        names=state.names,
        players=tuple(v2.Player(p.seat, p.attendance, p.is_host, p.overdue) for p in state.players),
        expires_in=state.expires_in,
        clock_left=state.clock_left,
        door_closed=state.door_closed,
        knocks=tuple(v2.Knock(each.name, each.reason) for each in state.knocks),
        wait_left=state.wait_left,
        club=recast(state.club, club.Noticeboard) if state.club else None,
    )


def _read_state(room: v2.Room) -> State:
    view = read_view(room.view)
    taken = sorted([view.seat, *(other.seat for other in view.others if other.taken)])
    seats = len(view.others) + 1
    if (
        len(room.names) != seats
        or [each.seat for each in room.players] != taken
        or taken[-1] >= seats
    ):
        raise Undecodable("the players do not fit the seats")
    names = tuple(name and plain_name(name) for name in room.names)
    players = tuple(
        Player(
            each.seat,
            names[each.seat] or "",
            _member(Attendance, each.attendance, Attendance.ELSEWHERE),
            each.is_host,
            each.overdue,
        )
        for each in room.players
    )
    return State(
        room.game,
        view,
        names,
        players,
        room.expires_in,
        room.clock_left,
        room.door_closed,
        tuple(Knock(plain_name(each.name), each.reason) for each in room.knocks),
        room.wait_left,
        recast(room.club, Noticeboard) if room.club else None,
    )


def _read_lines(*lines: v2.Line) -> tuple[ChatLine, ...]:
    """Less any that is empty, as is a reaction from a later version."""
    reactions = {each.value: each for each in Reaction}
    read = (
        ChatLine(
            line.seat,
            plain_name(line.name),
            tidy_name(line.text),
            reactions.get(line.reaction or ""),
        )
        for line in lines
    )
    return tuple(line for line in read if line.text or line.reaction)
