"""All that the window knows of rooms. Importing it loads none of the network's libraries."""

import time
from collections.abc import Iterator
from contextlib import ExitStack
from functools import partial

from msgspec.structs import replace

from caribbean_desk.play.game import Clock, Shuffle, shuffled_deck
from caribbean_desk.play.open_rooms import OpenRoom
from caribbean_desk.play.seat import ChatLine, Knock, Link, Player
from caribbean_desk.play.signal import Signal
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest.seat import GuestSeat
from caribbean_desk.room.guest.seats import Finder, GuestSeats
from caribbean_desk.room.host.invitation import Invitation
from caribbean_desk.room.host.listeners import Listeners, ReachabilityMaker
from caribbean_desk.room.host.registry import Registry, bindable, saved_rooms
from caribbean_desk.room.host.room import HOST, HostedRoom
from caribbean_desk.room.host.seat import HostSeat
from caribbean_desk.room.listing import RoomEntry
from caribbean_desk.room.network import discovery
from caribbean_desk.room.network.addresses import is_loopback
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.network.macos import staying_responsive
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LIMITS, Limits
from caribbean_desk.room.protocol.messages import plain_name
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.records.rooms import RELAYS, ROUTER_PORT, HostKind, Rooms
from engine.session.policy import PAIR, Policy
from engine.session.view import View
from engine.tables.table import Table

RoomSeat = HostSeat | GuestSeat


class Lobby:
    """One window's rooms. Make it at any time, and use it on the running event loop.

        lobby = Lobby(store)
        await lobby.serve()                     # after the first frame, and on showing the list
        for entry in lobby.rooms(): ...         # again when `changed` is emitted
        seat = lobby.reopen(entry.key)          # at once, with the saved view
        lobby.forget(entry.key)

        seat = await lobby.host(table, "Ana")
        seat.invitation                         # code, invite, reach, changed, …
        seat = await lobby.join(pasted, "Ben")  # cancel it to give up

        seat.leave()                            # the seat is kept, and the room still served
        if lobby.keeps_a_friend_waiting: ...    # warn before quitting
        await lobby.close()

    A seat fits `Seat`. It also has a `key`, to reopen it by, and a `trouble`: None, or the
    `Trouble` that keeps it from the others. Any call may raise `StorageError`, `Claimed` (another
    window has it) or `RoomError`, whose `reason` is a `Trouble`.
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
        """Emitted when `rooms()` may have changed."""
        self.activity_changed = Signal[[]]()
        """Emitted when `open_rooms()` may have changed."""
        # These three give the key of a room served here, on screen or not, and who it is.
        self.arrived = Signal[[str, str]]()
        self.nudged = Signal[[str, str]]()
        self.turned_away = Signal[[str, Knock]]()
        self.heard = Signal[[str, ChatLine]]()
        """A line said in a room served here, with the room's key."""
        self._store = store
        self._clock = clock
        self._tasks = TaskSet()
        self._registry = Registry(store, HostKind.WINDOW, clock, shuffle, limits)
        self._listeners = Listeners(self._registry, reachability)
        self._guest_seats = GuestSeats(store, self._tasks, clock, limits, find)
        self._host_seats: dict[str, HostSeat] = {}
        self._responsive: ExitStack | None = None
        self.awaiting_seat = self._guest_seats.awaiting_seat
        self._registry.acquired.listen(self._watch)
        for signal in (self._listeners.changed, self._guest_seats.changed):
            signal.listen(self._stay_responsive_while_in_a_room)
            signal.listen(self.activity_changed.emit)

    def rooms(self) -> list[RoomEntry]:
        """The open rooms in the save file, the latest played first."""
        now = self._clock()
        mine = {
            room.game.id for room in self._registry.rooms.values()
        } | self._guest_seats.seats.keys()
        is_held = self._store.is_claimed
        entries = [
            replace(entry, held_elsewhere=entry.key not in mine and is_held(entry.key))
            for entry in self._entries(now)
            if entry.is_open(now)
        ]
        return sorted(entries, key=lambda entry: -entry.expires_at)

    def open_rooms(self) -> tuple[OpenRoom, ...]:
        """Those that this window serves or is connected to. It reads nothing from the disk."""
        states = [room.state_for(HOST) for room in self._registry.rooms.values() if not room.over]
        hosted = [_open_room(state.game, state.view, state.players) for state in states]
        seats = (seat for seat in self._guest_seats.seats.values() if seat.link is not Link.LOST)
        return (
            *hosted,
            *(_open_room(seat.key, seat.view, seat.presence.players) for seat in seats),
        )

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
    ) -> HostSeat:
        """Without `relays` it uses the player's usual ones, unless it listens on loopback only.

        Relays that are given, as on the command line, go with a request for a router's port.
        """
        bind, settings = bindable(bind), self._store.settings
        asks_router = relays is not None or settings[ROUTER_PORT]
        if relays is None:
            relays = () if is_loopback(bind) else settings[RELAYS] or ()
        asks_router, name = asks_router and bool(relays), plain_name(name)
        opening = self._listeners.open(table, policy, name, relays, asks_router, bind, port)
        return self._sit(await self._tasks.run(opening))

    async def prepare_to_join(self) -> None:
        """Load the network's libraries while the code is being typed. It contacts nothing."""
        await preload("guest.handshake")

    async def join(
        self, text: str, name: str, address: str = "", relays: RelayChoice | None = None
    ) -> GuestSeat:
        """Take a seat by an invite, a code, or a code and an address.

        A seat that is there already comes back at once, and connects meanwhile. A mistake in the
        text raises `Unreadable`; any other failure is a `JoinFailed`, within 15 seconds. It waits
        for as long as a companion needs to give up its seat, and says so by `awaiting_seat`.
        """
        joining = self._guest_seats.join(Invite.parse(text, address), plain_name(name), relays)
        seat = await self._tasks.run(joining)
        self._hand_over()
        self.changed.emit()
        return seat

    def set_usual_relays(self, relays: RelayChoice, asks_router: bool) -> None:
        """From now on, and for the open rooms too, except those on loopback."""
        self._store.settings[RELAYS], self._store.settings[ROUTER_PORT] = relays, asks_router
        for room in self._registry.rooms.values():
            if not is_loopback(room.record.place.bind):
                Invitation(self._listeners, room).set_relays(relays, asks_router and bool(relays))
        for seat in self._guest_seats.seats.values():
            seat.try_at((), None)

    def reopen(self, key: str) -> RoomSeat:
        if (name := self._hosted_name(key)) is None:
            seat = self._guest_seats.open(key)
            self._hand_over()
            return seat
        room = self._registry.acquire(name)
        self._tasks.start(self._listeners.serve())
        return self._host_seats.get(key) or self._sit(room)

    def forget(self, key: str) -> None:
        """A hosted room closes, and its guests are told. Finished hands stay in the history."""
        if (name := self._hosted_name(key)) is None:
            self._guest_seats.forget(key)
        else:
            try:
                self._registry.acquire(name).close()
            except RoomError as error:
                if error.reason not in (Trouble.CLOSED, Trouble.EXPIRED):
                    raise
        self.changed.emit()

    @property
    def keeps_a_friend_waiting(self) -> bool:
        """Whether quitting would stop a session that the host or a friend is sitting at."""
        return any(
            not room.game.session.ending and room.register.listeners
            for room in self._registry.rooms.values()
        )

    async def close(self) -> None:
        await self._guest_seats.close()
        await self._listeners.close()
        self._stay_responsive_while_in_a_room()

    def _stay_responsive_while_in_a_room(self) -> None:
        in_a_room = self._registry.rooms or self._guest_seats.seats
        if in_a_room and not self._responsive:
            self._responsive = ExitStack()
            self._responsive.enter_context(staying_responsive())
        elif self._responsive and not in_a_room:
            self._responsive.close()
            self._responsive = None

    def _entries(self, now: float) -> Iterator[RoomEntry]:
        for hosted, saved in saved_rooms(self._store):
            if hosted.keeper is HostKind.WINDOW:
                yield RoomEntry.of_host(hosted, saved, now)
        for joined in Rooms(self._store.database).all_joined():
            if joined.seen and joined.is_held:
                yield RoomEntry.of_guest(joined, joined.seen, now)

    def _hosted_name(self, key: str) -> str | None:
        records = Rooms(self._store.database).all_hosted()
        return next((RoomCode(each.code).room for each in records if each.game == key), None)

    def _sit(self, room: HostedRoom) -> HostSeat:
        seat = self._host_seats[room.game.id] = HostSeat(room, Invitation(self._listeners, room))
        seat.left.listen(lambda: self._host_seats.pop(seat.key))
        seat.left.listen(self._hand_over)
        return seat

    def _watch(self, room: HostedRoom) -> None:
        key = room.game.id
        room.game.changed.listen(self.changed.emit)
        room.changed.listen(self.activity_changed.emit)
        room.arrived.listen(partial(self.arrived.emit, key))
        room.host_nudged.listen(partial(self.nudged.emit, key))
        room.heard.listen(partial(self.heard.emit, key))
        room.turned_away.listen(partial(self.turned_away.emit, key))

    def _games_joined(self) -> set[str]:
        return {seat.saved.seen.game for seat in self._guest_seats.seats.values()}

    def _hand_over(self) -> None:
        """A window that sits as a room's guest lets another, on the same file, be its host."""
        joined = self._games_joined()
        for room in list(self._registry.rooms.values()):
            if room.game.id in joined and HOST not in room.register.listeners:
                self._registry.release(room)
                self._tasks.finish(self._listeners.vacate(room.record.place))


def _open_room(key: str, view: View, players: tuple[Player, ...]) -> OpenRoom:
    people = {other.seat for other in view.others if not other.companion}
    here = tuple(each.name for each in players if each.seat in people and each.is_connected)
    return OpenRoom(key, view.table, here, view.is_awaited)
