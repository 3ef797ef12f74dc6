"""The messages as the program handles them. Those that carry no game are protocol 1's own."""

import unicodedata

from msgspec import Struct

from caribbean_desk.play.game import Order
from caribbean_desk.room.protocol.errors import Trouble
from caribbean_desk.room.protocol.v1 import (
    LONGEST_NAME,
    Away,
    Challenge,
    Denied,
    Join,
    Nudge,
    Proof,
    Resume,
)
from engine.errors import Refusal
from engine.view import View


class State(Struct, frozen=True):
    game: str
    view: View
    friend: str | None
    friend_present: bool
    expires_in: int
    friend_away: bool = False


class Play(Struct, frozen=True):
    order: Order


class Answer(Struct, frozen=True):
    id: str
    refusal: Refusal | None = None
    trouble: Trouble | None = None


GuestMessage = Join | Proof | Resume | Play | Nudge | Away
HostMessage = Challenge | State | Answer | Nudge | Denied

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
