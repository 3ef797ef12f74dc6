"""What has just happened in a session. Every seat may know all of it."""

from enum import StrEnum, auto

from msgspec import Struct


class EventKind(StrEnum):
    DEALT = auto()
    SETTLED = auto()
    ENDED = auto()
    """The session is over. The seat, if there is one, ended it."""
    LEFT = auto()
    """The seat was given up, or freed by the host."""
    TIMED_OUT = auto()
    """The clock ran out for the seat."""
    PASSED_OVER = auto()
    """The others went on without the seat."""


class Event(Struct, frozen=True):
    kind: EventKind
    seat: int | None = None
    removed: bool = False
    """Of a seat that has been left: it was the host who freed it."""
