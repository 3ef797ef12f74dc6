"""What a seat can ask of a session."""

from msgspec import Struct

from engine.deal.actions import Action
from engine.tables.table import Bet


class Post(Struct, frozen=True, tag="post"):
    bet: Bet


class Lock(Struct, frozen=True, tag="lock"):
    action: Action
    advised: bool | None = None
    """Whether the player has seen advice on this hand. Only their own rating uses it."""


class Start(Struct, frozen=True, tag="start"):
    """The host starts a contest, or the next session, for those who are seated."""


class End(Struct, frozen=True, tag="end"):
    pass


class Rematch(Struct, frozen=True, tag="rematch"):
    """Ask for a new session with fresh chips. It begins when every playing seat has asked."""


class SitOut(Struct, frozen=True, tag="sit_out"):
    """Step away: sit out or, where a seat has to play, leave it to a stand-in."""

    out: bool = True
    """False says "I'm back". So does any other command."""


class Leave(Struct, frozen=True, tag="leave"):
    """Give up the seat for good. A stand-in finishes a hand that is dealt."""


class Remove(Struct, frozen=True, tag="remove"):
    """The host frees another seat."""

    seat: int


class FreshChips(Struct, frozen=True, tag="fresh_chips"):
    """Go back to the starting chips. What was lost still counts in the standings."""


Command = Post | Lock | Start | End | Rematch | SitOut | Leave | Remove | FreshChips
