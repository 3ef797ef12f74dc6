"""Between protocol 1's structs and the program's messages, once a guest has its seat."""

from typing import Any, cast

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Attendance, Player
from caribbean_desk.room.protocol import v1
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.messages import (
    Answer,
    Denied,
    GuestMessage,
    HostMessage,
    Play,
    State,
    plain_name,
)
from caribbean_desk.room.protocol.v2 import Nudge
from caribbean_desk.storage.codec import decode
from caribbean_desk.storage.formats import v1_converter as values
from engine.commands import End, Lock, Post, Rematch

# The nearest reason that a released guest knows. With None it is told nothing.
_OLDER_REASONS = {
    Trouble.DOOR_CLOSED: Trouble.FULL,
    Trouble.FRIEND_TOO_OLD: Trouble.FULL,
    Trouble.REMOVED: Trouble.NOT_SEATED,
    Trouble.HOST_FAULT: Trouble.MALFORMED,
    Trouble.HOST_QUIT: None,
}


def to_wire(message: GuestMessage | HostMessage) -> object:
    """None if protocol 1 cannot say it."""
    match message:
        case State():
            return _write_state(message)
        case Play(Order(command=Post() | Lock() | End() | Rematch()) as order):
            command = values.write_command(order.command)
            return v1.Play(v1.Order(order.id, order.session, order.hand, command))
        case Answer():
            return v1.Answer(message.id, message.refusal, message.trouble)
        case Denied(reason):
            older = _OLDER_REASONS.get(reason, reason)
            return older and v1.Denied(older)
        case Nudge():
            return v1.Nudge()
        case v1.Challenge() | v1.Away():
            return message
    return None


def read_from_guest(data: bytes) -> object:
    message: v1.GuestMessage = decode(data, cast(Any, v1.GuestMessage))
    match message:
        case v1.Play(order):
            command = values.read_command(order.command)
            return Play(Order(order.id, order.session, order.hand, command))
        case v1.Nudge():
            return Nudge()
    return message


def read_state(data: bytes) -> State:
    state = decode(data, v1.State)
    view = values.read_view(state.view)
    friend = None if state.friend is None else plain_name(state.friend)
    players = [Player(view.seat, "")]
    for other in view.others if friend is not None else ():
        # Protocol 1 does not say who hosts. In a window's room it is the first seat.
        here = Attendance.AWAY if state.friend_away else Attendance.PRESENT
        attendance = here if state.friend_present else Attendance.LOST
        players.append(Player(other.seat, friend or "", attendance, is_host=other.seat == 0))
    players.sort(key=lambda player: player.seat)
    names = tuple(None if seat == view.seat else friend for seat in range(2))
    return State(state.game, view, names, tuple(players), state.expires_in, version=1)


def _write_state(state: State) -> v1.State:
    view = state.view
    friend = next((each for each in state.players if each.seat != view.seat), None)
    away = friend is not None and friend.attendance is Attendance.AWAY
    present = friend is not None and friend.is_connected and not state.unattended
    name = state.names[view.others[0].seat] if friend or view.ending else None
    return v1.State(
        state.game, values.write_view(view), name, present, state.expires_in, present and away
    )
