"""The messages as the program handles them. Those that hold no engine value are the wire's own."""

import secrets
from enum import StrEnum, auto

from msgspec import Struct

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import ChatLine, Player
from caribbean_desk.room.protocol import v2
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.storage.records.clubs import LONGEST_NAME, Noticeboard
from engine.errors import Refusal
from engine.names import tidy_name
from engine.session.policy import Policy
from engine.session.view import View
from engine.tables.table import Table


class Knock(Struct, frozen=True):
    """Somebody who had the code, and was turned away."""

    name: str
    reason: Trouble


class State(Struct, frozen=True):
    game: str
    view: View
    names: tuple[str | None, ...]
    players: tuple[Player, ...]
    expires_in: int
    clock_left: float | None = None
    door_closed: bool = False
    knocks: tuple[Knock, ...] = ()
    """The latest, for the seat that has the host's powers."""
    wait_left: float | None = None
    """Seconds until the others may go on without those who are awaited."""
    club: Noticeboard | None = None


class ChangeRules(Struct, frozen=True):
    id: str
    table: Table
    policy: Policy | None = None


class ClubChange(StrEnum):
    FOUND = auto()
    RENAME = auto()
    DECLINE = auto()
    REMOVE = auto()
    NEW_CODE = auto()
    CLOSE_SEASON = auto()
    DISBAND = auto()


class Reply(Struct, frozen=True):
    id: str
    refusal: Refusal | None = None
    trouble: Trouble | None = None


class Missed(Struct, frozen=True):
    view: View


class Chat(Struct, frozen=True):
    lines: tuple[ChatLine, ...]


class Denied(Struct, frozen=True):
    reason: Trouble
    in_hand: bool = False


class Unknown(Struct, frozen=True):
    """From a later version. If it has an id, it is a request and must be answered."""

    id: str | None = None


_ForTheHost = v2.Door | v2.LetIn | ChangeRules | v2.ChangeClub
Request = Order | v2.Say | v2.Nudge | v2.GoOnWithout | _ForTheHost
GuestMessage = v2.Greeting | v2.Away | v2.Bye | Request
News = State | ChatLine | Chat | v2.Nudge
"""What a seat is told without having asked."""
HostMessage = v2.Challenge | Missed | Reply | Denied | News


def new_id() -> str:
    return secrets.token_hex(8)


def plain_name(text: str) -> str:
    """A player's name as one short line. Empty if nothing in it would show."""
    return tidy_name(tidy_name(text[: 10 * LONGEST_NAME])[:LONGEST_NAME])
