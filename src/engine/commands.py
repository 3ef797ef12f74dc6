"""What a seat can ask of a session."""

from msgspec import Struct

from engine.actions import Action
from engine.tables import Bet


class Post(Struct, frozen=True, tag="post"):
    bet: Bet


class Lock(Struct, frozen=True, tag="lock"):
    action: Action


class End(Struct, frozen=True, tag="end"):
    pass


class Rematch(Struct, frozen=True, tag="rematch"):
    """Ask for a new session with fresh chips. It begins when every seat has asked."""


Command = Post | Lock | End | Rematch
