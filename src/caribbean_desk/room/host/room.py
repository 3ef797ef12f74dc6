"""One room, as its host rules it: the game, who has its seats, and who is sitting in them."""

import hashlib
import hmac
from typing import Protocol

from msgspec.structs import replace

from caribbean_desk.play.game import Clock, Game, Order
from caribbean_desk.play.notice import Notice
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LIFETIME, Limits, TokenBucket
from caribbean_desk.storage.history import Names
from caribbean_desk.storage.rooms import Hosted, Occupant, Rooms
from engine.session import admit, expire
from engine.state import Ending

SEATS = 2
HOST = 0
"""The seat of the player whose window serves the room."""

OVER: dict[Ending | None, Trouble] = {
    Ending.CLOSED: Trouble.CLOSED,
    Ending.EXPIRED: Trouble.EXPIRED,
}


class SeatListener(Protocol):
    """A window of this process or a connection, attached to a seat."""

    def refresh(self) -> None: ...

    def nudge_received(self) -> None: ...

    def disconnect(self) -> None:
        """The same player has come by another connection."""


def expiry(changed_at: float, now: float) -> float:
    """With the clock set back a room lives longer, but is never promised more than its week."""
    return min(changed_at, now) + LIFETIME


def friend_of(seat: int) -> int:
    return next(other for other in range(SEATS) if other != seat)


class HostedRoom:
    def __init__(
        self, rooms: Rooms, record: Hosted, game: Game, clock: Clock, limits: Limits
    ) -> None:
        self.record = record
        self.code = RoomCode(record.code)
        self.game = game
        self.guesses = TokenBucket(limits.guesses)
        self.arrived = Notice[[int]]()
        """Told the seat at which somebody has sat down."""
        self.nudged = Notice[[int]]()
        """Told the seat that is awaited."""
        self._rooms = rooms
        self._clock = clock
        self._listeners: dict[int, SeatListener] = {}
        self._away = [False] * SEATS
        self._nudges = [TokenBucket(limits.nudges) for _ in range(SEATS)]
        self._keep_hosts_history()
        game.changed.listen(self._refresh)

    @property
    def over(self) -> Trouble | None:
        """Why nothing more can happen here. A session that allows a rematch is not over."""
        return OVER.get(self.game.session.ending)

    @property
    def expires_in(self) -> float:
        now = self._clock()
        return expiry(self.game.saved.changed_at, now) - now

    def name(self, seat: int) -> str | None:
        occupants = self.record.occupants
        return occupants[seat].name if seat < len(occupants) else None

    def is_present(self, seat: int) -> bool:
        return seat in self._listeners

    @property
    def is_attended(self) -> bool:
        return bool(self._listeners)

    @property
    def expects_guests(self) -> bool:
        """Whether anybody could still join, or come back to a seat."""
        return not self.over

    def is_away(self, seat: int) -> bool:
        return self.is_present(seat) and self._away[seat]

    def set_away(self, seat: int, away: bool) -> None:
        if away != self._away[seat]:
            self._away[seat] = away
            self._refresh()

    def seat_of(self, credential: bytes) -> int | None:
        hashed = hashlib.sha256(credential).digest()
        for seat, occupant in enumerate(self.record.occupants):
            if hmac.compare_digest(occupant.credential_hash or b"", hashed):
                return seat
        return None

    def admit(self, name: str, credential: bytes) -> int:
        """Seat somebody who has proved the code. Asking again gives the same seat."""
        if (seat := self.seat_of(credential)) is not None:
            return seat
        self.expire_if_due()
        before = self.record
        if self.over or len(before.occupants) == SEATS:
            raise RoomError(self.over or Trouble.FULL)
        newcomer = Occupant(name, hashlib.sha256(credential).digest())
        # Set first, because the game tells its listeners as soon as it has saved.
        self.record = replace(before, occupants=(*before.occupants, newcomer))
        try:
            self.game.apply(admit(self.game.session), also_save=lambda: self._save(self.record))
        finally:
            if self.game.session.vacancies != SEATS - len(self.record.occupants):
                self.record = before
            self._keep_hosts_history()
        return len(before.occupants)

    def amend(self, record: Hosted) -> None:
        """Change where or how the room is served, which does not put off its expiry."""
        self._save(record)
        self.record = record

    def sit(self, seat: int, listener: SeatListener) -> None:
        earlier = self._listeners.get(seat)
        self._listeners[seat] = listener
        if earlier:
            self.set_away(seat, False)
            earlier.disconnect()
            listener.refresh()
        else:
            self._away[seat] = False
            self._refresh()
            self.arrived.tell(seat)

    def detach(self, seat: int, listener: SeatListener) -> None:
        if self._listeners.get(seat) is listener:
            del self._listeners[seat]
            self._refresh()

    def clear(self) -> None:
        """Send everybody away, because this process no longer rules the room."""
        listeners, self._listeners = self._listeners, {}
        for listener in listeners.values():
            listener.disconnect()

    def submit(self, seat: int, order: Order) -> None:
        self.expire_if_due()
        self.game.submit(seat, order)

    def nudge(self, by: int) -> None:
        if not self.over and self._nudges[by].take():
            if friend := self._listeners.get(friend_of(by)):
                friend.nudge_received()
            self.nudged.tell(friend_of(by))

    def expire_if_due(self) -> None:
        if not self.over and self.expires_in <= 0:
            self.game.apply(expire(self.game.session))

    def close(self) -> None:
        """End the room for good. As at expiry, an unfinished hand is void."""
        if not self.over:
            self.game.apply(replace(expire(self.game.session), ending=Ending.CLOSED))

    def _save(self, record: Hosted) -> None:
        self._rooms.save_hosted(self.code.room, record)

    def _keep_hosts_history(self) -> None:
        for seat, occupant in enumerate(self.record.occupants):
            if occupant.credential_hash is None:
                self.game.local_seats[seat] = Names(occupant.name, self.name(friend_of(seat)))

    def _refresh(self) -> None:
        for _, listener in sorted(self._listeners.items(), reverse=True):  # The host's window last.
            listener.refresh()
