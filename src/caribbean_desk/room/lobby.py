"""The window's way to rooms. Importing it loads none of the network's libraries."""

import time
from collections.abc import Iterator
from contextlib import ExitStack

from msgspec.structs import replace

from caribbean_desk.play.game import Clock, Shuffle, shuffled_deck
from caribbean_desk.play.open_rooms import OpenRoom
from caribbean_desk.play.seat import Attendance, Link
from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.seats import GuestSeats
from caribbean_desk.room.host.invitation import Invitation
from caribbean_desk.room.host.listeners import Listeners, ReachabilityMaker
from caribbean_desk.room.host.local_link import LocalLink
from caribbean_desk.room.host.registry import Registry, bindable, saved_rooms
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.host.roster import HOST
from caribbean_desk.room.listing import RoomEntry
from caribbean_desk.room.network import discovery
from caribbean_desk.room.network.discovery import Finder
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.network.macos import staying_responsive
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.protocol.address import is_loopback
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LIMITS, Limits
from caribbean_desk.room.protocol.messages import ClubChange, Knock, plain_name
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.room.seat import RoomLink, RoomSeat
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.rooms import RELAYS, ROUTER_PORT, HostKind, RoomRecords
from engine.session.policy import PAIR, Policy
from engine.session.state import Ending
from engine.tables.table import Table

__all__ = ["ClubChange", "Invitation", "Invite", "Knock", "Lobby", "RoomEntry", "RoomSeat"]


class Lobby:
    """One window's rooms. Make it at any time, and use it on the running event loop.

    Any call may raise `StorageError`, `Claimed` (another window has the seat) or `RoomError`.
    """

    def __init__(
        self,
        store: Store,
        clock: Clock = time.time,
        shuffle: Shuffle = shuffled_deck,
        limits: Limits = LIMITS,
        find: Finder = discovery.find,
        reachability: ReachabilityMaker = Reachability,
    ) -> None:
        self.changed = Signal[[]]()
        """Emitted when `rooms()` or `open_rooms()` may have changed."""
        self.seats: dict[str, RoomSeat] = {}
        """By key: one in each room that this window serves or is connected to."""
        self.seat_opened = Signal[[RoomSeat]]()
        self._store = store
        self._records = RoomRecords(store.database)
        self._clock = clock
        self._tasks = TaskSet()
        self._registry = Registry(store, HostKind.WINDOW, clock, shuffle, limits)
        self._listeners = Listeners(self._registry, reachability)
        self._guest_seats = GuestSeats(store, self._tasks, clock, limits, find)
        self._patience = limits.patience
        self._responsive = ExitStack()
        self.awaiting_seat = self._guest_seats.awaiting_seat
        self._registry.acquired.listen(self._sit_as_host)
        self._guest_seats.opened.listen(self._open_seat)

    def rooms(self) -> list[RoomEntry]:
        """The clubs and the rooms that have not been closed, the latest played first."""
        now, is_held = self._clock(), self._store.is_claimed
        entries = [
            replace(entry, held_elsewhere=entry.key not in self.seats and is_held(entry.key))
            for entry in self._entries(now)
            if entry.club or entry.view.ending is not Ending.CLOSED
        ]
        return sorted(entries, key=lambda entry: (entry.has_expired, -entry.expires_at))

    def open_rooms(self) -> tuple[OpenRoom, ...]:
        """It reads nothing from the disk."""
        return tuple(_open_room(seat) for seat in self.seats.values() if seat.link is not Link.LOST)

    async def serve(self) -> None:
        """Serve every open hosted room that no other window has. With none, it loads nothing."""
        self._guest_seats.tidy()
        self._registry.resume(but=self._games_joined())
        await self._tasks.run(self._listeners.serve())

    async def host(
        self,
        table: Table,
        name: str,
        bind: str | None = None,
        port: int | None = None,
        relays: RelayChoice | None = None,
        policy: Policy = PAIR,
    ) -> RoomSeat:
        """Without `relays` it uses the player's usual ones, unless it listens on loopback only.

        Relays that are given, as on the command line, go with a request for a router's port.
        """
        bind, settings = bindable(bind), self._store.settings
        asks_router = relays is not None or settings[ROUTER_PORT]
        if relays is None:
            relays = () if is_loopback(bind) else settings[RELAYS] or ()
        place = await self._tasks.run(self._listeners.place_for(bind, port))
        asks_router = asks_router and bool(relays)
        room = self._registry.open(table, policy, place, plain_name(name), relays, asks_router)
        return self.reopen(room.game.id)

    async def prepare_to_join(self) -> None:
        """Load the network's libraries while the code is being typed. It contacts nothing."""
        await preload("guest.handshake")

    async def join(
        self, text: str, name: str, address: str = "", relays: RelayChoice | None = None
    ) -> RoomSeat:
        """Take a seat by an invite, a code, or a code and an address.

        A seat that is there already comes back at once, and connects meanwhile. A mistake in the
        text raises `Unreadable`; any other failure is a `JoinFailed`, within 15 seconds. It waits
        for a companion's seat or for a club's yes, and says so by `awaiting_seat`.
        """
        joining = self._guest_seats.join(Invite.parse(text, address), plain_name(name), relays)
        return self.seats[(await self._tasks.run(joining)).key]

    def set_usual_relays(self, relays: RelayChoice, asks_router: bool) -> None:
        """From now on, and for the open rooms and the clubs too, except those on loopback."""
        self._store.settings[RELAYS], self._store.settings[ROUTER_PORT] = relays, asks_router
        asks_router = asks_router and bool(relays)
        for record in self._records.all_hosted():
            if record.keeper is HostKind.SERVER or is_loopback(record.place.bind):
                continue
            if room := self._registry.rooms.get(record.room_name):
                Invitation(self._listeners, room).set_relays(relays, asks_router)
            elif record.club and not self._store.is_claimed(record.game):
                self._records.save_hosted(record.with_relays(relays, asks_router))
        for link in self._guest_seats.links.values():
            link.try_at((), None)

    def reopen(self, key: str) -> RoomSeat:
        """At once, with the saved view. It connects meanwhile."""
        if (name := self._hosted_name(key)) is None:
            self._guest_seats.open(key)
        else:
            self._registry.acquire(name)
            self._tasks.start(self._listeners.serve())
        self.seats[key].set_elsewhere(False)
        return self.seats[key]

    def forget(self, key: str) -> None:
        """A hosted room or club closes, and its guests are told. The history keeps its hands."""
        if (name := self._hosted_name(key)) is None:
            self._guest_seats.forget(key)
        else:
            try:
                self._registry.acquire(name).life.close()
            except RoomError as error:
                if error.reason is Trouble.EXPIRED:
                    self._registry.delete(name, key)
                elif error.reason is not Trouble.CLOSED:
                    raise
        self.changed.emit()

    @property
    def keeps_a_friend_waiting(self) -> bool:
        """Whether quitting would stop a session that the host or a friend is sitting at."""
        return any(
            len(room.roster.listeners) > 1 or room.roster.attendance[HOST] is Attendance.PRESENT
            for room in self._registry.rooms.values()
            if not room.game.session.ending
            if len(room.roster.listeners) > 1 or not room.record.club
        )

    async def close(self) -> None:
        await self._guest_seats.close()
        await self._listeners.close()

    def _entries(self, now: float) -> Iterator[RoomEntry]:
        for hosted, saved in saved_rooms(self._store):
            if hosted.keeper is HostKind.WINDOW and not (hosted.club and hosted.club.is_disbanded):
                yield RoomEntry.of_host(hosted, saved, self._store.database, now)
        for joined in self._records.all_joined():
            if joined.seen and joined.is_held:
                yield RoomEntry.of_guest(joined, joined.seen, now)

    def _hosted_name(self, key: str) -> str | None:
        return next((at.room_name for at in self._records.all_hosted() if at.game == key), None)

    def _sit_as_host(self, room: HostedRoom) -> None:
        if not room.over:
            invitation = Invitation(self._listeners, room)
            self._open_seat(LocalLink(room, invitation), invitation)

    def _open_seat(self, link: RoomLink, invitation: Invitation | None = None) -> None:
        if not self.seats:
            self._responsive.enter_context(staying_responsive())
        seat = self.seats[link.key] = RoomSeat(link, self._patience, invitation)
        link.closed.listen(lambda: self._close_seat(seat))
        seat.changed.listen(self._seat_changed)
        self.seat_opened.emit(seat)
        self._seat_changed()

    def _close_seat(self, seat: RoomSeat) -> None:
        del self.seats[seat.key]
        if not self.seats:
            self._responsive.close()
        self.changed.emit()

    def _games_joined(self) -> set[str]:
        return {seat.game_id for seat in self.seats.values() if not seat.invitation}

    def _seat_changed(self) -> None:
        # A window that sits as a room's guest lets another, on the same file, be its host.
        joined = self._games_joined()
        for room in list(self._registry.rooms.values()):
            if room.game.id in joined and room.roster.attendance[HOST] is Attendance.ELSEWHERE:
                self._registry.release(room)
                self._tasks.finish(self._listeners.vacate(room.record.place))
        self.changed.emit()


def _open_room(seat: RoomSeat) -> OpenRoom:
    people = {other.seat for other in seat.view.others if not other.companion}
    here = (each for each in seat.presence.others if each.seat in people and each.is_connected)
    names = tuple(each.name for each in here)
    return OpenRoom(seat.key, seat.view.table, names, seat.view.is_awaited)
