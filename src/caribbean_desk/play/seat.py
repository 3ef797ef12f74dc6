"""All that the window knows of a game. A solo seat, a host's and a guest's all fit it."""

from enum import Enum, auto
from typing import Protocol

from msgspec import Struct

from caribbean_desk.play.notice import Notice
from engine.commands import Command
from engine.view import View


class Link(Enum):
    ONLINE = auto()
    CONNECTING = auto()
    """The host is out of reach, and the seat keeps trying."""
    LOST = auto()
    """The host has turned this seat away, so trying again would not help."""


class Presence(Struct, frozen=True):
    """Who is in the room."""

    name: str
    friend: str | None
    """None until the other seat is taken."""
    friend_present: bool
    friend_away: bool = False
    """Present, but looking at another screen."""


class Undelivered(Exception):
    """A command was not played, for a reason outside the rules of the game."""


class Seat(Protocol):
    @property
    def view(self) -> View: ...

    @property
    def link(self) -> Link: ...

    @property
    def trouble(self) -> Enum | None:
        """What keeps this seat from the friend, once that is known."""

    @property
    def presence(self) -> Presence | None:
        """None in solo play."""

    @property
    def changed(self) -> Notice[[]]:
        """Told when the view, the link or the presence has changed, and been saved."""

    @property
    def nudged(self) -> Notice[[]]: ...

    async def send(self, command: Command) -> None:
        """Play a command on the hand in view, and return once the view shows it.

        Raises `Refused`, `StorageError` or `Undelivered`.
        """

    async def nudge(self) -> None:
        """Tell the friend that they are awaited."""

    def leave(self) -> None:
        """Stop looking at this seat. It is kept, to come back to."""
