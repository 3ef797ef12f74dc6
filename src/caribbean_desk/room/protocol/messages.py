"""The messages as the program handles them. Those that hold no engine value are the wire's own."""

import secrets

from msgspec import Struct

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import ChatLine, Knock, Player
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.limits import LONGEST_NAME
from caribbean_desk.room.protocol.v2 import (
    Away,
    Bye,
    Challenge,
    ChangeClub,
    Door,
    GoOnWithout,
    Join,
    LetIn,
    Nudge,
    Proof,
    Resume,
    Say,
)
from caribbean_desk.storage.records.clubs import Noticeboard
from engine.errors import Refusal
from engine.names import tidy_name
from engine.session.policy import Policy
from engine.session.view import View
from engine.tables.table import Table


class State(Struct, frozen=True):
    game: str
    view: View
    names: tuple[str | None, ...]
    players: tuple[Player, ...]
    expires_in: int
    clock_left: float | None = None
    door_closed: bool = False
    knocks: tuple[Knock, ...] = ()
    wait_left: float | None = None
    """Seconds until the others may go on without those who are awaited."""
    club: Noticeboard | None = None


class PlayRequest(Struct, frozen=True):
    order: Order

    @property
    def id(self) -> str:
        return self.order.id


class ChangeRules(Struct, frozen=True):
    id: str
    table: Table
    policy: Policy | None = None


class Reply(Struct, frozen=True):
    id: str
    refusal: Refusal | None = None
    trouble: Trouble | None = None


class Missed(Struct, frozen=True):
    view: View


class Said(Struct, frozen=True):
    line: ChatLine


class Chat(Struct, frozen=True):
    lines: tuple[ChatLine, ...]


class Denied(Struct, frozen=True):
    reason: Trouble
    in_hand: bool = False


class Unknown(Struct, frozen=True):
    """From a later version. If it has an id, it is a request and must be answered."""

    id: str | None = None


Request = PlayRequest | Say | Nudge | GoOnWithout | Door | LetIn | ChangeRules | ChangeClub
GuestMessage = Join | Proof | Resume | Away | Bye | Request
News = State | Said | Chat | Nudge
"""What a seat is told without having asked."""
HostMessage = Challenge | Missed | Reply | Denied | News


def new_id() -> str:
    return secrets.token_hex(8)


def plain_name(text: str) -> str:
    """A player's name as one short line. Empty if nothing in it would show."""
    return tidy_name(tidy_name(text[: 10 * LONGEST_NAME])[:LONGEST_NAME])
