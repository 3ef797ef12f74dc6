"""Messages to text and back, in a connection's version. Reading raises `RoomError`."""

from caribbean_desk.room.protocol import v1, v1_converter, v2_converter
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LARGEST_FRAME, LARGEST_MESSAGE
from caribbean_desk.room.protocol.messages import GuestMessage, HostMessage, Unknown
from caribbean_desk.room.protocol.v2_converter import Head
from caribbean_desk.storage.codec import Undecodable, decode, encode


def write(message: GuestMessage | HostMessage, version: int = 2) -> str | None:
    """None if that version cannot say it."""
    written = (v1_converter if version == 1 else v2_converter).to_wire(message)
    return None if written is None else encode(written).decode()


def read_from_guest(data: bytes, version: int = 2) -> object:
    """A greeting of either version reads as version 2."""
    if len(data) > LARGEST_MESSAGE:
        raise RoomError(Trouble.TOO_LARGE)
    try:
        head = decode(data, Head)
        if head.version != v1.VERSION:
            raise RoomError(Trouble.OTHER_VERSION)
        if version == 1:
            return v1_converter.read_from_guest(data)
        return v2_converter.read_from_guest(head, data)
    except Undecodable:
        raise RoomError(Trouble.MALFORMED) from None


def read_from_host(data: bytes) -> HostMessage | Unknown:
    """Version 2 has all of a host's messages of version 1, except `state`."""
    if len(data) > LARGEST_FRAME:
        raise RoomError(Trouble.BAD_ANSWER)
    try:
        head = decode(data, Head)
        if head.type == "state":
            return v1_converter.read_state(data)
        return v2_converter.read_from_host(head, data)
    except Undecodable:
        raise RoomError(Trouble.BAD_ANSWER) from None
