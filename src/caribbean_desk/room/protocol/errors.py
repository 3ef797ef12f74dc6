"""Why a room cannot be hosted, joined or played. No message here holds a secret."""

from enum import Enum

from caribbean_desk.play.seat import LONGEST_CHAT, Undelivered
from caribbean_desk.storage.records.clubs import MOST_MEMBERS
from engine.errors import InputError, Phrase
from engine.session.state import Ending


class Trouble(Enum):
    """Each has its explanation for a value."""

    # In what was typed.
    NO_CODE = Phrase("There is no invite or code here. A code has three groups of four.")
    MISTYPED = Phrase("The code is mistyped. Check each character.")
    SEVERAL_CODES = Phrase("This text holds more than one code. Paste only one.")
    DAMAGED_INVITE = Phrase("The invite is mistyped or cut short. Copy all of it again.")
    BAD_ADDRESS = Phrase("Write the address as 192.168.1.20 or example.org:27183.")
    # In hosting.
    PORT_IN_USE = Phrase("The port is in use by another program. Choose another, or none.")
    CANNOT_LISTEN = Phrase("This computer cannot listen on that address and port.")
    TOO_MANY_ROOMS = Phrase("The limit on open rooms is reached.")
    # Said by a host. Their names are part of the protocol: see `word`.
    UNKNOWN = Phrase("The host has no such room. Ask for a new invite.")
    NOT_SERVED = Phrase("The host has this room, but not at this address.")
    FULL = Phrase("The room is full: every seat is taken.")
    CLOSED = Phrase("The room has been closed.")
    EXPIRED = Phrase(
        "The room has expired, after seven days with no move. One of you can host a new one, and "
        "keep it as a club, which never expires."
    )
    WRONG_CODE = Phrase("The host's room has a different code. Ask for it again.")
    TOO_MANY_GUESSES = Phrase("Too many wrong codes were tried. Wait a minute.")
    NOT_SEATED = Phrase("The host no longer has your seat. Ask for a new invite.")
    OTHER_VERSION = Phrase("You have different versions of the game. Update the older one.")
    BUSY = Phrase("The host has too many connections. Try again in a moment.")
    HOST_CANNOT_SAVE = Phrase("The host's computer cannot save the game.")
    MALFORMED = Phrase("The host could not read a message.")
    TOO_LARGE = Phrase("A message was too large.")
    TOO_FAST = Phrase("That was too fast for the host. Try again.")
    OUT_OF_TURN = Phrase("A message arrived at the wrong time.")
    DOOR_CLOSED = Phrase("The host has closed the door to newcomers. Ask them to open it.")
    REMOVED = Phrase("The host has removed you from the room.")
    HOST_QUIT = Phrase("The host has closed the game. Your seat is kept.")
    HOST_FAULT = Phrase("Something went wrong in the host's game. Try again.")
    UNSUPPORTED = Phrase("The host's version of the game does not allow that.")
    NOBODY_NUDGED = Phrase("None of the players you are waiting for is connected.")
    CHAT_TOO_FAST = Phrase("That is too fast. Wait two seconds, and send it again.")
    CHAT_TOO_LONG = Phrase("A message can have up to {most} characters.", most=LONGEST_CHAT)
    FRIEND_TOO_OLD = Phrase("A friend's game is too old for that. Ask them to update it.")
    SEAT_SOON = Phrase("A companion will give you its seat when this hand ends.")
    NOT_A_MEMBER = Phrase("This is a club. Waiting for its host to let you in…")
    DECLINED = Phrase("The club's host has said no.")
    CLUB_FULL = Phrase(
        "A club has at most {most} members, counting any who left after playing this season.",
        most=MOST_MEMBERS,
    )
    CLUB_CLOSED = Phrase("The club is closed, or its host cannot be reached.")
    DISBANDED = Phrase("The host has disbanded the club.")
    # Found by a guest.
    HOST_TOO_OLD = Phrase("The host has an old version of the game. Ask them to update it.")
    HAND_UNFINISHED = Phrase("You have given up your seat. A stand-in finishes your hand.")
    GAVE_UP = Phrase("You have given up your seat.")
    UNREACHABLE = Phrase(
        "The host cannot be reached. Their game is closed, or a connection is down."
    )
    NOT_FOUND = Phrase("No room answered. It may be closed, or the code may be wrong.")
    NOT_FOUND_NEARBY = Phrase(
        "No room on this network answered. It may be closed or somewhere else, or the code "
        "may be wrong."
    )
    NO_RELAY_REACHED = Phrase(
        "No room on this network answered, and no relay could be reached. Check that this "
        "computer is online."
    )
    CERTIFICATE_CHANGED = Phrase(
        "The host's certificate has changed, so this may be another computer. Ask your friend."
    )
    BAD_ANSWER = Phrase("The host's answer makes no sense.")
    # What one route did. Together they come to UNREACHABLE.
    NO_ANSWER = Phrase("No answer.")
    NOT_LISTENING = Phrase("Nothing is listening there.")
    NO_ROUTE = Phrase("There is no route to it.")
    NO_SUCH_NAME = Phrase("The name is unknown.")
    NOT_A_HOST = Phrase("Something other than this game answered.")
    CUT = Phrase("The connection was cut.")
    LOCAL_NETWORK_BLOCKED = Phrase(
        "macOS is keeping the game off this network. Allow Caribbean Desk in System Settings › "
        "Privacy & Security › Local Network."
    )
    RELAY_DOWN = Phrase("This relay is not working.")
    NOBODY_AT_RELAY = Phrase("No room with this code is waiting at this relay.")

    @property
    def cause(self) -> str:
        """The explanation without its advice, to follow a colon in a terminal or a log."""
        first = self.value.partition(". ")[0].removesuffix(".")
        return first[0].lower() + first[1:]

    @property
    def word(self) -> str:
        """As the wire has it."""
        return self.name.lower()


OF_ONE_ROUTE = {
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
"""These say nothing of the host, which another route may reach."""
UNREACHED = {
    Trouble.UNREACHABLE,
    Trouble.NOT_FOUND,
    Trouble.NOT_FOUND_NEARBY,
    Trouble.NO_RELAY_REACHED,
}
"""What a race comes to when no host has answered."""
REFUSES_A_JOIN = {
    Trouble.FULL,
    Trouble.DOOR_CLOSED,
    Trouble.OTHER_VERSION,
    Trouble.HOST_TOO_OLD,
    Trouble.REMOVED,
    Trouble.HAND_UNFINISHED,
    Trouble.SEAT_SOON,
    Trouble.NOT_A_MEMBER,
    Trouble.DECLINED,
    Trouble.CLUB_CLOSED,
    Trouble.DISBANDED,
    Trouble.CLOSED,
    Trouble.EXPIRED,
    Trouble.TOO_MANY_GUESSES,
    Trouble.HOST_CANNOT_SAVE,
}
"""The host has answered, so no other route to it need be tried."""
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


class JoinFailed(RoomError):
    def __init__(self, reason: Trouble, attempts: dict[str, Trouble]) -> None:
        super().__init__(reason, "; ".join(f"{at}: {why.cause}" for at, why in attempts.items()))
        self.attempts = attempts
        """What each address or relay did."""
