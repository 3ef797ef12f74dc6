"""Between protocol 1's text and the program's messages. Reading raises `RoomError`."""

from typing import Any, cast

from msgspec import Struct
from msgspec.structs import asdict

from caribbean_desk.play.game import Order
from caribbean_desk.room.protocol import v1
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LARGEST_MESSAGE
from caribbean_desk.room.protocol.messages import Answer, GuestMessage, HostMessage, Play, State
from caribbean_desk.storage.codec import Undecodable, decode, encode, recast
from caribbean_desk.storage.formats.v1_converter import (
    read_command,
    read_view,
    write_command,
    write_view,
)


class _Versioned(Struct):
    """All that can be assumed of a message in another version."""

    version: int = v1.VERSION


def write(message: GuestMessage | HostMessage) -> str:
    written: object = message
    match message:
        case State():
            written = recast(asdict(message) | {"view": write_view(message.view)}, v1.State)
        case Play(order):
            written = v1.Play(
                v1.Order(order.id, order.session, order.hand, write_command(order.command))
            )
        case Answer():
            written = v1.Answer(message.id, message.refusal, message.trouble)
    return encode(written).decode()


def read_from_guest(data: bytes) -> GuestMessage:
    if len(data) > LARGEST_MESSAGE:
        raise RoomError(Trouble.TOO_LARGE)
    try:
        if decode(data, _Versioned).version != v1.VERSION:
            raise RoomError(Trouble.OTHER_VERSION)
        message: v1.GuestMessage = decode(data, cast(Any, v1.GuestMessage))
        if isinstance(message, v1.Play):
            order = message.order
            return Play(Order(order.id, order.session, order.hand, read_command(order.command)))
    except Undecodable:
        raise RoomError(Trouble.MALFORMED) from None
    return message


def read_from_host(data: bytes) -> HostMessage:
    if len(data) > LARGEST_MESSAGE:
        raise RoomError(Trouble.BAD_ANSWER)
    try:
        message: v1.HostMessage = decode(data, cast(Any, v1.HostMessage))
        if isinstance(message, v1.State):
            return recast(asdict(message) | {"view": read_view(message.view)}, State)
        if isinstance(message, v1.Answer):
            return recast(message, Answer)
    except Undecodable:
        raise RoomError(Trouble.BAD_ANSWER) from None
    return message
