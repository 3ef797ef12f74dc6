"""Why a room cannot be hosted, joined or played. No message here holds a secret."""

from enum import StrEnum, auto

from msgspec import Struct

from caribbean_desk.play.seat import LONGEST_CHAT, Undelivered
from caribbean_desk.room.protocol.address import Route, spell_route
from caribbean_desk.room.protocol.limits import MOST_MEMBERS
from engine.errors import InputError, Phrase
from engine.session.state import Ending


class Trouble(StrEnum):
    # In what was typed.
    NO_CODE = auto()
    MISTYPED = auto()
    SEVERAL_CODES = auto()
    DAMAGED_INVITE = auto()
    BAD_ADDRESS = auto()
    # In hosting.
    PORT_IN_USE = auto()
    CANNOT_LISTEN = auto()
    TOO_MANY_ROOMS = auto()
    # Said by a host. These values are part of the protocol.
    UNKNOWN = auto()
    NOT_SERVED = auto()
    FULL = auto()
    CLOSED = auto()
    EXPIRED = auto()
    WRONG_CODE = auto()
    TOO_MANY_GUESSES = auto()
    NOT_SEATED = auto()
    OTHER_VERSION = auto()
    BUSY = auto()
    HOST_CANNOT_SAVE = auto()
    MALFORMED = auto()
    TOO_LARGE = auto()
    TOO_FAST = auto()
    OUT_OF_TURN = auto()
    DOOR_CLOSED = auto()
    REMOVED = auto()
    HOST_QUIT = auto()
    HOST_FAULT = auto()
    UNSUPPORTED = auto()
    NOBODY_NUDGED = auto()
    CHAT_TOO_FAST = auto()
    CHAT_TOO_LONG = auto()
    FRIEND_TOO_OLD = auto()
    SEAT_SOON = auto()
    NOT_A_MEMBER = auto()
    CLUB_FULL = auto()
    CLUB_CLOSED = auto()
    DISBANDED = auto()
    # Found by a guest.
    HOST_TOO_OLD = auto()
    HAND_UNFINISHED = auto()
    GAVE_UP = auto()
    UNREACHABLE = auto()
    NOT_FOUND = auto()
    NOT_FOUND_NEARBY = auto()
    NO_RELAY_REACHED = auto()
    CERTIFICATE_CHANGED = auto()
    BAD_ANSWER = auto()
    # What one address did. Together they come to UNREACHABLE.
    NO_ANSWER = auto()
    NOT_LISTENING = auto()
    NO_ROUTE = auto()
    NO_SUCH_NAME = auto()
    NOT_A_HOST = auto()
    CUT = auto()
    LOCAL_NETWORK_BLOCKED = auto()
    RELAY_DOWN = auto()
    NOBODY_AT_RELAY = auto()

    @property
    def explanation(self) -> Phrase:
        return _EXPLANATIONS[self]

    @property
    def cause(self) -> str:
        """The explanation without its advice, to follow a colon in a terminal or a log."""
        first = self.explanation.partition(". ")[0].removesuffix(".")
        return first[0].lower() + first[1:]

    @property
    def overall(self) -> "Trouble":
        """What one address's trouble says of the host as a whole."""
        return Trouble.UNREACHABLE if self in _OF_ONE_ADDRESS else self


_EXPLANATIONS = {
    Trouble.NO_CODE: Phrase("There is no invite or code here. A code has three groups of four."),
    Trouble.MISTYPED: Phrase("The code is mistyped. Check each character."),
    Trouble.SEVERAL_CODES: Phrase("This text holds more than one code. Paste only one."),
    Trouble.DAMAGED_INVITE: Phrase("The invite is mistyped or cut short. Copy all of it again."),
    Trouble.BAD_ADDRESS: Phrase("Write the address as 192.168.1.20 or example.org:27183."),
    Trouble.PORT_IN_USE: Phrase("The port is in use by another program. Choose another, or none."),
    Trouble.CANNOT_LISTEN: Phrase("This computer cannot listen on that address and port."),
    Trouble.TOO_MANY_ROOMS: Phrase("The limit on open rooms is reached."),
    Trouble.UNKNOWN: Phrase("The host has no such room. Ask for a new invite."),
    Trouble.NOT_SERVED: Phrase("The host has this room, but not at this address."),
    Trouble.FULL: Phrase("The room is full: every seat is taken."),
    Trouble.CLOSED: Phrase("The room has been closed."),
    Trouble.EXPIRED: Phrase(
        "The room has expired, after seven days with no move. One of you can host a new one, and "
        "keep it as a club, which never expires."
    ),
    Trouble.WRONG_CODE: Phrase("The host's room has a different code. Ask for it again."),
    Trouble.TOO_MANY_GUESSES: Phrase("Too many wrong codes were tried. Wait a minute."),
    Trouble.NOT_SEATED: Phrase("The host no longer has your seat. Ask for a new invite."),
    Trouble.OTHER_VERSION: Phrase("You have different versions of the game. Update the older one."),
    Trouble.BUSY: Phrase("The host has too many connections. Try again in a moment."),
    Trouble.HOST_CANNOT_SAVE: Phrase("The host's computer cannot save the game."),
    Trouble.MALFORMED: Phrase("The host could not read a message."),
    Trouble.TOO_LARGE: Phrase("A message was too large."),
    Trouble.TOO_FAST: Phrase("That was too fast for the host. Try again."),
    Trouble.OUT_OF_TURN: Phrase("A message arrived at the wrong time."),
    Trouble.DOOR_CLOSED: Phrase("The host has closed the door to newcomers. Ask them to open it."),
    Trouble.REMOVED: Phrase("The host has removed you from the room."),
    Trouble.HOST_QUIT: Phrase("The host has closed the game. Your seat is kept."),
    Trouble.HOST_FAULT: Phrase("Something went wrong in the host's game. Try again."),
    Trouble.UNSUPPORTED: Phrase("The host's version of the game does not allow that."),
    Trouble.NOBODY_NUDGED: Phrase("None of the players you are waiting for is connected."),
    Trouble.CHAT_TOO_FAST: Phrase("That is too fast. Wait two seconds, and send it again."),
    Trouble.CHAT_TOO_LONG: Phrase("A message can have up to {most} characters.", most=LONGEST_CHAT),
    Trouble.FRIEND_TOO_OLD: Phrase("A friend's game is too old for that. Ask them to update it."),
    Trouble.SEAT_SOON: Phrase("A companion will give you its seat when this hand ends."),
    Trouble.NOT_A_MEMBER: Phrase("This is a club. Waiting for its host to let you in…"),
    Trouble.CLUB_FULL: Phrase(
        "A club has at most {most} members, counting any who left after playing this season.",
        most=MOST_MEMBERS,
    ),
    Trouble.CLUB_CLOSED: Phrase("The club is closed, or its host cannot be reached."),
    Trouble.DISBANDED: Phrase("The host has disbanded the club."),
    Trouble.HOST_TOO_OLD: Phrase("The host has an old version of the game. Ask them to update it."),
    Trouble.HAND_UNFINISHED: Phrase("You have given up your seat. A stand-in finishes your hand."),
    Trouble.GAVE_UP: Phrase("You have given up your seat."),
    Trouble.UNREACHABLE: Phrase(
        "The host cannot be reached. Their game is closed, or a connection is down."
    ),
    Trouble.NOT_FOUND: Phrase("No room answered. It may be closed, or the code may be wrong."),
    Trouble.NOT_FOUND_NEARBY: Phrase(
        "No room on this network answered. It may be closed or somewhere else, or the code "
        "may be wrong."
    ),
    Trouble.NO_RELAY_REACHED: Phrase(
        "No room on this network answered, and no relay could be reached. Check that this "
        "computer is online."
    ),
    Trouble.LOCAL_NETWORK_BLOCKED: Phrase(
        "macOS is keeping the game off this network. Allow Caribbean Desk in System Settings › "
        "Privacy & Security › Local Network."
    ),
    Trouble.RELAY_DOWN: Phrase("This relay is not working."),
    Trouble.NOBODY_AT_RELAY: Phrase("No room with this code is waiting at this relay."),
    Trouble.CERTIFICATE_CHANGED: Phrase(
        "The host's certificate has changed, so this may be another computer. Ask your friend."
    ),
    Trouble.BAD_ANSWER: Phrase("The host's answer makes no sense."),
    Trouble.NO_ANSWER: Phrase("No answer."),
    Trouble.NOT_LISTENING: Phrase("Nothing is listening there."),
    Trouble.NO_ROUTE: Phrase("There is no route to it."),
    Trouble.NO_SUCH_NAME: Phrase("The name is unknown."),
    Trouble.NOT_A_HOST: Phrase("Something other than this game answered."),
    Trouble.CUT: Phrase("The connection was cut."),
}
_OF_ONE_ADDRESS = {
    Trouble.NO_ANSWER,
    Trouble.NOT_LISTENING,
    Trouble.NO_ROUTE,
    Trouble.NO_SUCH_NAME,
    Trouble.NOT_A_HOST,
    Trouble.CUT,
    Trouble.NOT_SERVED,
    Trouble.LOCAL_NETWORK_BLOCKED,
    Trouble.RELAY_DOWN,
    Trouble.NOBODY_AT_RELAY,
}
OVER: dict[Ending | None, Trouble] = {
    Ending.CLOSED: Trouble.CLOSED,
    Ending.EXPIRED: Trouble.EXPIRED,
}
# Final when the pinned host says them. Any other trouble may pass.
TURNED_AWAY = {
    Trouble.UNKNOWN,
    Trouble.NOT_SEATED,
    Trouble.REMOVED,
    Trouble.HAND_UNFINISHED,
    Trouble.CLOSED,
    Trouble.EXPIRED,
    Trouble.DISBANDED,
    Trouble.OTHER_VERSION,
}


class RoomError(Exception):
    def __init__(self, reason: Trouble, detail: str = "") -> None:
        super().__init__(reason.cause + (f" ({detail})" if detail else ""))
        self.reason = reason


class Unreadable(RoomError, InputError):
    """An invite, a code or an address is wrong on the face of it. Nothing was dialled."""


class NotPlayed(RoomError, Undelivered):
    pass


class Attempt(Struct, frozen=True):
    route: Route
    trouble: Trouble

    @property
    def where(self) -> str:
        return spell_route(self.route)

    def __str__(self) -> str:
        return f"{self.where}: {self.trouble.cause}"


class JoinFailed(RoomError):
    def __init__(self, reason: Trouble, attempts: tuple[Attempt, ...]) -> None:
        super().__init__(reason, "; ".join(map(str, attempts)))
        self.attempts = attempts
