"""The messages of a room, as described in docs/protocol.md.

Once released, a message keeps its meaning for good. A reader ignores fields that it does not know.
"""

import unicodedata
from typing import Annotated, Any, cast

from msgspec import Meta, Struct

from caribbean_desk.play.game import Order
from caribbean_desk.room.protocol.code import ALPHABET, GROUP
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LARGEST_MESSAGE, LIFETIME
from caribbean_desk.storage.codec import Undecodable, decode, encode
from caribbean_desk.storage.rooms import RedactedStruct
from engine.errors import Refusal
from engine.view import View

VERSION = 1
PATH = "/room"
LONGEST_NAME = 32
CREDENTIAL_SIZE = 32

Name = Annotated[str, Meta(max_length=LONGEST_NAME)]
RoomName = Annotated[str, Meta(pattern=rf"^[{ALPHABET}]{{{GROUP}}}\Z")]
GameId = Annotated[str, Meta(pattern=r"^room:[0-9a-f]{32}\Z")]
Credential = Annotated[bytes, Meta(min_length=CREDENTIAL_SIZE, max_length=CREDENTIAL_SIZE)]
KeyShare = Annotated[bytes, Meta(min_length=33, max_length=33)]
Confirmation = Annotated[bytes, Meta(min_length=32, max_length=32)]


class Join(RedactedStruct, frozen=True, tag="join"):
    version: int
    room: RoomName
    share: KeyShare


class Challenge(RedactedStruct, frozen=True, tag="challenge"):
    share: KeyShare
    confirmation: Confirmation


class Proof(RedactedStruct, frozen=True, tag="proof"):
    confirmation: Confirmation
    credential: Credential
    name: Name


class Resume(RedactedStruct, frozen=True, tag="resume"):
    version: int
    room: RoomName
    credential: Credential


class State(Struct, frozen=True, tag="state", omit_defaults=True):
    game: GameId
    view: View
    friend: Name | None
    friend_present: bool
    expires_in: Annotated[int, Meta(ge=0, le=LIFETIME)]
    """Seconds from now, since the two computers' clocks need not agree."""
    friend_away: bool = False


class Play(Struct, frozen=True, tag="play"):
    order: Order


class Answer(Struct, frozen=True, tag="answer", omit_defaults=True):
    """Follows a `State` that shows the room after the order."""

    id: str
    refusal: Refusal | None = None
    trouble: Trouble | None = None


class Nudge(Struct, frozen=True, tag="nudge"):
    pass


class Away(Struct, frozen=True, tag="away"):
    """Whether the guest has left the table, while staying connected so as to be called back."""

    away: bool


class Denied(Struct, frozen=True, tag="denied"):
    """The last message of a connection."""

    reason: Trouble


GuestMessage = Join | Proof | Resume | Play | Nudge | Away
HostMessage = Challenge | State | Answer | Nudge | Denied


class _Versioned(Struct):
    """All that can be assumed of a message in another version."""

    version: int = VERSION


def write(message: GuestMessage | HostMessage) -> str:
    return encode(message).decode()


def read_from_guest(data: bytes) -> GuestMessage:
    if len(data) > LARGEST_MESSAGE:
        raise RoomError(Trouble.TOO_LARGE)
    try:
        if decode(data, _Versioned).version != VERSION:
            raise RoomError(Trouble.OTHER_VERSION)
        message: GuestMessage = decode(data, cast(Any, GuestMessage))
    except Undecodable:
        raise RoomError(Trouble.MALFORMED) from None
    return message


def read_from_host(data: bytes) -> HostMessage:
    if len(data) > LARGEST_MESSAGE:
        raise RoomError(Trouble.BAD_ANSWER)
    try:
        message: HostMessage = decode(data, cast(Any, HostMessage))
    except Undecodable:
        raise RoomError(Trouble.BAD_ANSWER) from None
    return message


# Some scripts and emoji are spelt with these. Other invisible marks can reorder the text around.
_JOINERS = "\u200c\u200d"


def plain_name(text: str) -> str:
    """A player's name as one short line, without control characters.

    >>> plain_name("  Zoé\\n\\u202e<b> ")
    'Zoé <b>'
    """
    kept = (
        each
        for each in " ".join(text[: 10 * LONGEST_NAME].split())
        if each in _JOINERS or unicodedata.category(each) not in ("Cc", "Cf", "Cs")
    )
    return " ".join("".join(kept).split())[:LONGEST_NAME].rstrip()
