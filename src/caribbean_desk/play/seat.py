"""All that the window knows of a game. A solo seat, a host's and a guest's all fit it."""

from enum import Enum, StrEnum, auto
from typing import Protocol

from msgspec import Struct

from caribbean_desk.play.signal import Signal
from engine.session.commands import Command
from engine.session.view import View

LONGEST_CHAT = 500


class Link(Enum):
    ONLINE = auto()
    CONNECTING = auto()
    """The host is out of reach, and the seat keeps trying."""
    LOST = auto()
    """The host has turned this seat away, so trying again would not help."""


class Attendance(StrEnum):
    PRESENT = auto()
    ELSEWHERE = "away"
    """Connected, but looking at another screen."""
    QUIT = auto()
    """Closed the game on purpose, keeping the seat."""
    LOST = auto()


class Player(Struct, frozen=True):
    seat: int
    name: str
    attendance: Attendance = Attendance.PRESENT
    is_host: bool = False
    overdue: bool = False
    """Has kept this seat waiting for so long that `Room.go_on_without` is allowed."""

    @property
    def is_connected(self) -> bool:
        return self.attendance in (Attendance.PRESENT, Attendance.ELSEWHERE)


class Reaction(StrEnum):
    APPLAUSE = auto()
    LAUGH = auto()
    WOW = auto()
    OUCH = auto()
    LUCK = auto()


class ChatLine(Struct, frozen=True):
    seat: int
    name: str
    """As it was then: the seat may since have gone to somebody else."""
    text: str = ""
    """Plain text on one line, to be shown as such. Empty for a reaction."""
    reaction: Reaction | None = None


class Presence(Struct, frozen=True):
    """Who is in the room."""

    seat: int
    players: tuple[Player, ...]
    """Each taken seat in order, this one included."""
    names: tuple[str | None, ...] = ()
    """By seat, its latest holder, who may have left since the last hand."""
    deadline: float | None = None
    """When the clock runs out, by `time.monotonic()`; None while it is not running."""
    overdue_at: float | None = None
    """When the others may go on without those who keep them waiting, by the same clock."""
    door_closed: bool = False
    is_club: bool = False
    unanswered: bool = False
    """A command of this seat's has waited for the host for over a second."""

    def player(self, seat: int) -> Player | None:
        return next((each for each in self.players if each.seat == seat), None)

    @property
    def others(self) -> tuple[Player, ...]:
        return tuple(each for each in self.players if each.seat != self.seat)

    @property
    def name(self) -> str:
        return next((each.name for each in self.players if each.seat == self.seat), "")


class Undelivered(Exception):
    """A request was not carried out, for a reason outside the rules of the game."""


class Room(Protocol):
    """What a seat in a room can do besides playing. Coroutines raise as `Seat.send` does."""

    @property
    def is_host(self) -> bool:
        """Whether this seat has the host's powers."""

    @property
    def chat(self) -> tuple[ChatLine, ...]:
        """The recent lines, oldest first. `Seat.changed` is told when a new link brings some."""

    @property
    def heard(self) -> Signal[[ChatLine]]:
        """Told of each line or reaction as it is said, this seat's own included."""

    async def say(self, words: str | Reaction) -> None: ...

    async def nudge(self) -> bool:
        """Tell those who are awaited. Returns whether it reached anybody."""

    async def go_on_without(self, seat: int) -> None:
        """Sit an overdue seat out, or have a stand-in play. Free play for two ends instead."""

    async def set_door_closed(self, closed: bool) -> None:
        """For the host. A closed door admits no newcomer. Those with a seat still come and go."""


class Seat(Protocol):
    @property
    def game_id(self) -> str:
        """What the history files its hands under."""

    @property
    def view(self) -> View: ...

    @property
    def link(self) -> Link: ...

    @property
    def trouble(self) -> Enum | None:
        """What keeps this seat from the others, once that is known."""

    @property
    def presence(self) -> Presence | None:
        """None in solo play."""

    @property
    def room(self) -> Room | None:
        """None in solo play."""

    @property
    def changed(self) -> Signal[[]]:
        """Told when the view, the link or the presence has changed, and been saved."""

    async def send(self, command: Command) -> None:
        """Play a command on the hand in view, and return once the view shows it.

        Raises `Refused`, `StorageError` or `Undelivered`.
        """

    def leave(self) -> None:
        """Stop looking at this seat. It is kept, to come back to."""
