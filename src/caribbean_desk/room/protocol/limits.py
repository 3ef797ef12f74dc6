"""Every limit and every wait of a room. Times are in seconds."""

import time

from msgspec import Struct

DAY = 24 * 60 * 60
LIFETIME = 7 * DAY
"""From a room's last change to its expiry."""
REMEMBERED = 30 * DAY
"""How long a room that is over stays in the file, so that a latecomer can be told why."""

EVENING_GAP = 6 * 60 * 60
"""With no move, after which a club's evening is over."""

RECENT_LINES = 25
"""Of chat, for whoever connects."""

LARGEST_MESSAGE = 8 * 1024
"""From a guest."""
LARGEST_FRAME = 8 * LARGEST_MESSAGE
"""Past this a message is not even read, and the WebSocket closes with code 1009."""


class Rate(Struct, frozen=True):
    burst: int
    per_second: float


class Limits(Struct, frozen=True):
    # A room's lock and a connection each take a descriptor, and a process usually has 1,024.
    rooms: int = 200
    connections: int = 700
    strangers_per_address: int = 256
    """Connections from one address that have no seat yet."""
    unread: int = 64
    """Messages kept for a guest who has stopped reading."""
    messages: Rate = Rate(100, 50)
    """For each connection."""
    guesses: Rate = Rate(10, 1 / 10)
    """For each room."""
    nudges: Rate = Rate(1, 1 / 5)
    """For each seat."""
    chat: Rate = Rate(5, 1 / 2)
    """For each seat."""
    relay_dials: Rate = Rate(30, 1 / 2)
    """For each room and relay."""

    sit_out_after: float = 30
    """With no link, where seating is open."""
    overdue_after: float = 120
    """Of waiting, after which the others may go on without a seat."""
    patience: float = 1
    """After this a guest shows that it is waiting for the host's answer."""

    heartbeat: float = 8
    """Silence before a ping, whose answer is awaited for half as long again."""
    stranger_stay: float = 15
    dial: float = 8
    greeting: float = 6
    search: float = 5
    """How long a join looks for the room on this network."""
    join: float = 12
    first_pause: float = 0.1
    longest_pause: float = 2
    head_start: float = 0.25
    """A known address usually answers within this, and then no network or relay need be asked."""
    seat_retry: float = 3
    """Between tries for a companion's seat, or for a last hand that is still being played."""
    relay_silence: float = 0.3
    """A relay that is going to refuse a request has done so by now."""
    relay_proof: float = 4
    """For a relay to pair two connections of our own."""
    relay_tls: float = 3
    """After pairing. If it passes, the host's waiting connection was a dead one."""
    relay_renewal: float = 55
    longest_relay_pause: float = 60


LIMITS = Limits()


class TokenBucket:
    """Setting the computer's clock does not affect it."""

    def __init__(self, rate: Rate) -> None:
        self._rate = rate
        self._left = float(rate.burst)
        self._counted_at = time.monotonic()

    def take(self) -> bool:
        now = time.monotonic()
        earned = (now - self._counted_at) * self._rate.per_second
        self._left, self._counted_at = min(self._left + earned, self._rate.burst), now
        if self._left < 1:
            return False
        self._left -= 1
        return True

    def give_back(self) -> None:
        self._left += 1
