"""The messages of protocol 2, as docs/protocol.md describes it. It may only gain features."""

from typing import Annotated

from msgspec import Meta, Struct

from caribbean_desk.room.protocol.code import ALPHABET, GROUP
from caribbean_desk.room.protocol.limits import LIFETIME
from caribbean_desk.room.protocol.values import Action, Bet, Rules, SeatNumber, View, Word
from caribbean_desk.storage.codec import RedactedStruct
from caribbean_desk.storage.records.clubs import Name, Noticeboard

VERSION = 1
"""Of the greeting. Its `features` are what tell protocol 2 from the first."""
PATH = "/room"
CREDENTIAL_SIZE = 32

Id = Annotated[str, Meta(min_length=1, max_length=64)]
Features = Annotated[tuple[Word, ...], Meta(max_length=100)]
Words = Annotated[str, Meta(max_length=500)]
RoomName = Annotated[str, Meta(pattern=rf"^[{ALPHABET}]{{{GROUP}}}\Z")]
GameId = Annotated[str, Meta(pattern=r"^room:[0-9a-f]{32}\Z")]
Credential = Annotated[bytes, Meta(min_length=CREDENTIAL_SIZE, max_length=CREDENTIAL_SIZE)]
KeyShare = Annotated[bytes, Meta(min_length=33, max_length=33)]
Confirmation = Annotated[bytes, Meta(min_length=32, max_length=32)]


class _Message(Struct, frozen=True, omit_defaults=True):
    pass


class Join(RedactedStruct, frozen=True, tag="join", omit_defaults=True):
    version: int
    room: RoomName
    share: KeyShare
    features: Features | None = None


class Challenge(RedactedStruct, frozen=True, tag="challenge"):
    share: KeyShare
    confirmation: Confirmation


class Proof(RedactedStruct, frozen=True, tag="proof"):
    confirmation: Confirmation
    credential: Credential
    name: Name


class Resume(RedactedStruct, frozen=True, tag="resume", omit_defaults=True):
    version: int
    room: RoomName
    credential: Credential
    features: Features | None = None
    leaving: bool = False
    """The guest comes only to give up its seat, so its arrival is not announced."""


class Post(_Message, frozen=True, tag="post"):
    bet: Bet


class Lock(_Message, frozen=True, tag="lock"):
    action: Action
    advised: bool | None = None


class Start(_Message, frozen=True, tag="start"):
    pass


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


Command = Post | Lock | Start | End | Rematch | SitOut | Leave | Remove | FreshChips


class Order(_Message, frozen=True):
    id: Id
    session: int
    hand: int
    command: Command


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
    table: Rules
    setup: Rules = None


class LetIn(_Message, frozen=True, tag="let_in"):
    id: Id
    name: Name


class ChangeClub(_Message, frozen=True, tag="change_club"):
    id: Id
    change: Word
    name: Name = ""


class Away(_Message, frozen=True, tag="away"):
    """Whether the guest has left the table, while staying connected so as to be called back."""

    away: bool


class Bye(_Message, frozen=True, tag="bye"):
    """The guest is closing the game on purpose, and keeps its seat."""


class Player(_Message, frozen=True):
    seat: SeatNumber
    attendance: str
    is_host: bool = False
    overdue: bool = False


class Knock(_Message, frozen=True):
    name: Name
    reason: Word


class Room(_Message, frozen=True, tag="room"):
    game: GameId
    rules: Features
    """The features without which the view cannot be understood."""
    features: Features
    """The others that can be used in this room."""
    view: View
    names: Annotated[tuple[Name | None, ...], Meta(max_length=6)]
    players: Annotated[tuple[Player, ...], Meta(max_length=6)]
    expires_in: Annotated[int, Meta(ge=0, le=LIFETIME)]
    clock_left: Annotated[float, Meta(ge=0, le=3600)] | None = None
    door_closed: bool = False
    knocks: Annotated[tuple[Knock, ...], Meta(max_length=10)] = ()
    wait_left: Annotated[float, Meta(ge=0, le=3600)] | None = None
    club: Noticeboard | None = None


class Missed(_Message, frozen=True, tag="missed"):
    """The view after one of the player's hands or contests, which it may not have seen."""

    view: View


class Line(_Message, frozen=True):
    seat: SeatNumber
    name: Name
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
    in_hand: bool = False
    """The seat is given up, but a hand of its own is still being played."""


Greeting = Join | Proof | Resume
ForTheHost = Door | ChangeTable | LetIn | ChangeClub
GuestMessage = Greeting | Play | Away | Say | Nudge | GoOnWithout | ForTheHost | Bye
HostMessage = Challenge | Room | Missed | Said | Chat | Answer | Nudge | Denied
