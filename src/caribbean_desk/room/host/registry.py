"""The rooms that one process runs: opening, resuming and expiring them. It has no sockets."""

import asyncio
import logging
import secrets
import time
from collections.abc import Collection, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass

from msgspec.structs import replace

from caribbean_desk.play.game import Clock, Game, Shuffle, shuffled_deck, unplayed
from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.host.roster import with_names
from caribbean_desk.room.host.ticker import Ticker
from caribbean_desk.room.protocol.address import DEFAULT_PORT, ip_address
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import OVER, RoomError, Trouble, Unreadable
from caribbean_desk.room.protocol.limits import LIMITS, REMEMBERED, Limits
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.data_folder.claims import Claim, Claimed
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.clubs import Club
from caribbean_desk.storage.records.games import SavedGame
from caribbean_desk.storage.records.rooms import Hosted, HostKind, Occupant, Place, RoomRecords
from engine.errors import quoted
from engine.session.policy import Policy
from engine.session.rules import begin
from engine.tables.table import Table

# Timers stand still while the computer sleeps and ignore the clock, so a long one would be late.
_EXPIRY_CHECK = 60
_USUAL_PORTS = range(DEFAULT_PORT, DEFAULT_PORT + 10)
_log = logging.getLogger(__name__)


def saved_rooms(store: Store) -> Iterator[tuple[Hosted, SavedGame]]:
    for record in RoomRecords(store.database).all_hosted():
        if saved := store.games.load(record.game):
            yield record, saved


def spare_ports(store: Store) -> list[int]:
    """Ports to try in turn: none that a room would want back, and at last any."""
    wanted = {
        record.place.port
        for record, saved in saved_rooms(store)
        if saved.session.ending not in OVER or record.unaware_of_closing or record.club
    }
    return [*(port for port in _USUAL_PORTS if port not in wanted), 0]


def bindable(bind: str | None) -> str | None:
    if bind is None:
        return None
    plain = bind.strip().strip("[]").lower()
    if address := ip_address("127.0.0.1" if plain == "localhost" else plain):
        return str(address)
    raise Unreadable(Trouble.CANNOT_LISTEN, f"{quoted(bind)} is not an IP address")


@dataclass(eq=False)
class Registry:
    """Use it on a running event loop. A room leaves `rooms` once it is over and expects nobody."""

    store: Store
    kind: HostKind
    clock: Clock = time.time
    shuffle: Shuffle = shuffled_deck
    limits: Limits = LIMITS

    def __post_init__(self) -> None:
        self.rooms: dict[str, HostedRoom] = {}
        """By the public part of their codes."""
        self.acquired = Signal[[HostedRoom]]()
        self.ended = Signal[[HostedRoom]]()
        """Emitted when a session ends, and when a room closes or expires: see `HostedRoom.over`."""
        self.changed = Signal[[]]()
        """Emitted after either, and when a room's code or `expects_guests` changes."""
        self._records = RoomRecords(self.store.database)
        self._claims: dict[str, Claim] = {}
        self._ticker = Ticker(self.rooms.values(), self.kind)
        self._timer: asyncio.TimerHandle | None = None

    def open(
        self,
        table: Table,
        policy: Policy,
        place: Place,
        host: str | None = None,
        relays: RelayChoice = (),
        asks_router: bool = False,
        club: str | None = None,
    ) -> HostedRoom:
        """A new room, or a new club's. Its first seat is that of the host, if one is named."""
        self._require_space()
        occupants = () if host is None else (Occupant(host),)
        game = f"room:{secrets.token_hex(16)}"
        session = begin(table, policy, [each.name for each in occupants])
        claim = self.store.claim(game)
        with claim.released_on_failure(), self.store.database.transaction():
            while self._records.hosted((code := RoomCode.random()).room):
                pass
            founded = Club(club, code.characters) if club else None
            record = Hosted(game, code.characters, self.kind, place, occupants, club=founded)
            record = record.with_relays(relays, asks_router)
            saved = unplayed(session, self.clock())
            self._records.save_hosted(record)
            self.store.games.save(game, saved)
        return self._keep(self._room(record, saved), claim)

    def resume(self, but: Collection[str] = ()) -> None:
        """Acquire this kind of host's open rooms that no process holds, except the games named.

        A club stays closed until it is asked for.
        """
        for record, saved in saved_rooms(self.store):
            if record.keeper is not self.kind or record.game in but:
                continue
            if record.club and not record.club.is_disbanded:
                continue
            is_over = saved.session.ending in OVER or bool(record.club)
            if is_over and self.clock() > saved.changed_at + REMEMBERED:
                with suppress(StorageError):
                    self.delete(record.room_name, record.game)
            elif record.unaware_of_closing or not is_over:
                with suppress(Claimed, RoomError):
                    self.acquire(record.room_name)

    def acquire(self, name: str) -> HostedRoom:
        """Start running one saved room. Raises `Claimed`, or `RoomError` if it is gone or over."""
        room = self.rooms.get(name)
        if room is None:
            self._require_space()
            with ExitStack() as on_failure:
                claim = self.store.claim(self._load(name).record.game)
                on_failure.callback(claim.release)
                room = self._load(name)  # Its last holder may have played on until just now.
                if room.record.club:
                    room.life.expire_if_due()
                if room.expects_guests or not room.over:
                    on_failure.pop_all()
                    self._keep(room, claim)
        with suppress(StorageError):
            room.life.expire_if_due()
        if room.over:
            raise RoomError(room.over)
        return room

    def find(self, name: str) -> HostedRoom:
        """The room that a guest asks for. One that is over can still be looked at."""
        if room := self.rooms.get(name):
            room.life.expire_if_due()
            return room
        room = self._load(name)
        if room.record.club:
            raise RoomError(room.over or Trouble.CLUB_CLOSED)
        if not room.over:
            raise RoomError(Trouble.NOT_SERVED)
        return room

    def delete(self, name: str, game: str) -> None:
        with self.store.database.transaction():
            self._records.delete_hosted(name)
            self.store.games.delete(game)

    def release(self, room: HostedRoom) -> None:
        """Leave a room as it is, for another process to take up."""
        self._drop(room)
        room.disconnect_all()

    def sweep(self) -> None:
        """Expire what is due. It runs by itself while there are rooms."""
        for room in list(self.rooms.values()):
            try:
                room.life.expire_if_due()
            except StorageError as error:  # No move is taken meanwhile, and the next sweep retries.
                _log.warning("Room %s cannot save: %s", room.code.room, error)
            if room.over:
                room.refresh()  # Its week of waiting for those who were not told may be up.
        self._set_timer()

    def close(self) -> None:
        for room in list(self.rooms.values()):
            self.release(room)
        self._ticker.stop()

    def _require_space(self) -> None:
        if len(self.rooms) >= self.limits.rooms:
            raise RoomError(Trouble.TOO_MANY_ROOMS, f"it is {self.limits.rooms}")

    def _load(self, name: str) -> HostedRoom:
        record = self._records.hosted(name)
        saved = self.store.games.load(record.game) if record else None
        if not (record and saved):
            raise RoomError(Trouble.UNKNOWN)
        if record.keeper is not self.kind:
            raise RoomError(Trouble.NOT_SERVED)
        return self._room(record, saved)

    def _room(self, record: Hosted, saved: SavedGame) -> HostedRoom:
        saved = replace(saved, session=with_names(record, saved.session))
        game = Game(self.store, record.game, saved, self.clock, self.shuffle)
        return HostedRoom(record, game, self.clock, self.limits)

    def _keep(self, room: HostedRoom, claim: Claim) -> HostedRoom:
        self.rooms[room.code.room], self._claims[room.code.room] = room, claim
        known = room.game.session.ending, room.expects_guests, room.code

        def on_change() -> None:
            nonlocal known
            ending = room.game.session.ending
            before, known = known, (ending, room.expects_guests, room.code)
            if room.over and not room.expects_guests:
                self._drop(room)
            if ending and ending != before[0]:
                self.ended.emit(room)
            if known != before:
                self.changed.emit()

        room.changed.listen(on_change)
        self._ticker.watch(room)
        self._set_timer()
        self.acquired.emit(room)
        self.changed.emit()
        return room

    def _drop(self, room: HostedRoom) -> None:
        if self.rooms.get(room.code.room) is room:
            del self.rooms[room.code.room]
            self._claims.pop(room.code.room).release()
            self._set_timer()

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None
        if self.rooms:
            coming = (room.life.left for room in self.rooms.values())
            delay = min([_EXPIRY_CHECK, *(seconds + 1 for seconds in coming if seconds > 0)])
            self._timer = asyncio.get_running_loop().call_later(delay, self.sweep)
