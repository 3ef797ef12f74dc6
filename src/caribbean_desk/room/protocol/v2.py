"""Protocol 2, as docs/protocol.md describes it. Once released, it may only gain features.

A guest offers it by listing `features` in protocol 1's greeting, which an older host ignores.
"""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from caribbean_desk.room.protocol import v1
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.storage.formats.v1 import Action
from caribbean_desk.storage.formats.v2 import Bet, SeatNumber, Table, View

Id = Annotated[str, Meta(min_length=1, max_length=64)]
Features = Annotated[tuple[Annotated[str, Meta(max_length=32)], ...], Meta(max_length=100)]
Words = Annotated[str, Meta(max_length=500)]


class _Message(Struct, frozen=True, omit_defaults=True):
    pass


class Join(v1.Join, frozen=True, tag="join", omit_defaults=True):
    features: Features | None = None


class Resume(v1.Resume, frozen=True, tag="resume", omit_defaults=True):
    features: Features | None = None
    leaving: bool = False
    """The guest comes only to give up its seat, so its arrival is not announced."""


class Post(_Message, frozen=True, tag="post"):
    bet: Bet


class Lock(_Message, frozen=True, tag="lock"):
    action: Action
    advised: bool | None = None


class End(_Message, frozen=True, tag="end"):
    pass


class Rematch(_Message, frozen=True, tag="rematch"):
    pass


class SitOut(_Message, frozen=True, tag="sit_out"):
    out: bool


class Leave(_Message, frozen=True, tag="leave"):
    pass


class Remove(_Message, frozen=True, tag="remove"):
    seat: SeatNumber


class FreshChips(_Message, frozen=True, tag="fresh_chips"):
    pass


Command = Post | Lock | End | Rematch | SitOut | Leave | Remove | FreshChips


class Order(_Message, frozen=True):
    id: Id
    session: int
    hand: int
    command: Raw
    """Read apart, so that one from a later version can be answered."""


class Play(_Message, frozen=True, tag="play"):
    order: Order


class Say(_Message, frozen=True, tag="say"):
    id: Id
    text: Words = ""
    reaction: str | None = None


class Nudge(_Message, frozen=True, tag="nudge"):
    id: Id | None = None
    """From a guest who wants an answer."""
    seat: SeatNumber | None = None
    """From the host: who is waiting."""


class GoOnWithout(_Message, frozen=True, tag="go_on_without"):
    id: Id
    seat: SeatNumber


class Door(_Message, frozen=True, tag="door"):
    id: Id
    closed: bool


class ChangeTable(_Message, frozen=True, tag="change_table"):
    id: Id
    table: Table


class Bye(_Message, frozen=True, tag="bye"):
    """The guest is closing the game on purpose, and keeps its seat."""


class Player(_Message, frozen=True):
    seat: SeatNumber
    attendance: str
    is_host: bool = False
    overdue: bool = False


class Room(_Message, frozen=True, tag="room"):
    game: v1.GameId
    rules: Features
    """The features without which the view cannot be understood."""
    features: Features
    """The others that can be used in this room."""
    view: View
    names: Annotated[tuple[v1.Name | None, ...], Meta(max_length=6)]
    players: Annotated[tuple[Player, ...], Meta(max_length=6)]
    expires_in: Annotated[int, Meta(ge=0, le=LIFETIME)]
    clock_left: Annotated[float, Meta(ge=0, le=3600)] | None = None
    door_closed: bool = False


class Missed(_Message, frozen=True, tag="missed"):
    """The view after the seat's last hand, if the table has moved on since."""

    view: View


class Line(_Message, frozen=True):
    seat: SeatNumber
    name: v1.Name
    text: Words = ""
    reaction: str | None = None


class Said(_Message, frozen=True, tag="said"):
    line: Line


class Chat(_Message, frozen=True, tag="chat"):
    """The recent lines, on connecting."""

    lines: Annotated[tuple[Line, ...], Meta(max_length=100)]


class Answer(_Message, frozen=True, tag="answer"):
    id: str
    refusal: str | None = None
    trouble: str | None = None


class Denied(_Message, frozen=True, tag="denied"):
    reason: str


GuestMessage = (
    Join | v1.Proof | Resume | Play | v1.Away | Say | Nudge | GoOnWithout | Door | ChangeTable | Bye
)
HostMessage = v1.Challenge | Room | Missed | Said | Chat | Answer | Nudge | Denied
