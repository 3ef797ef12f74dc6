"""A server with no window, which keeps a number of rooms open for players who are all remote."""

import asyncio
from collections.abc import Iterable
from contextlib import AsyncExitStack, suppress

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.listeners import Listener
from caribbean_desk.room.host.registry import Registry, saved_rooms, spare_ports
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.macos import staying_responsive
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.network.status import Forwarding, NetworkStatus
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.relays import RelayChoice, own_relays
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import HostKind, Place
from engine.session import rules
from engine.session.policy import MOST_SEATS, PAIR, Policy, shared
from engine.tables.table import CHARRON, Table

RETRY_SECONDS = 10.0


class Plan(Struct, frozen=True):
    """A rule left as None is the usual one in new rooms, and stays as it is in saved ones."""

    rooms: int = 1
    table: Table | None = None
    policy: Policy | None = None
    bind: str | None = None
    port: int | None = None
    public_host: str | None = None
    relays: RelayChoice = ()
    club: str | None = None
    """The name of a club to keep open, in place of new rooms."""


class HeadlessServer:
    """A room whose session has ended is replaced at once, but kept for a rematch while it fits."""

    def __init__(self, registry: Registry, plan: Plan) -> None:
        self.reachable = Signal[[NetworkStatus]]()
        """Emitted before the first invites, and whenever the addresses in them change."""
        self.invited = Signal[[HostedRoom, Invite]]()
        self.cannot_open_room = Signal[[StorageError]]()
        """Emitted when a room cannot be replaced yet. The others are still served."""
        self._registry = registry
        self._plan = plan
        self._stale = asyncio.Event()
        self._invites: dict[str, Invite] = {}
        self._reach: object = None

    async def run(self) -> None:
        """Serves until cancelled. Raises `RoomError` or `StorageError` if it cannot start."""
        registry, plan = self._registry, self._plan
        if plan.rooms > registry.limits.rooms:
            raise RoomError(Trouble.TOO_MANY_ROOMS, f"it is {registry.limits.rooms}")
        async with AsyncExitStack() as stack:
            stack.callback(registry.close)
            registry.resume()
            self._reopen_club()
            listener = await Listener.open(registry, plan.bind, self._ports(), Reachability)
            stack.push_async_callback(listener.close)
            stack.enter_context(staying_responsive())
            self._apply_plan(listener.place)
            self._refill(listener.place)
            stack.callback(registry.changed.listen(self._stale.set))
            stack.callback(listener.reachability.changed.listen(self._stale.set))
            await self._keep_open(listener)

    def _ports(self) -> Iterable[int]:
        if self._plan.port:
            return [self._plan.port]
        # The invites that are out there name the port of the last run.
        rooms = sorted(self._registry.rooms.values(), key=lambda room: not room.record.club)
        earlier = [room.record.place.port for room in rooms]
        others = spare_ports(self._registry.store) if self._plan.port is None else [0]
        return dict.fromkeys(earlier + others)

    def _apply_plan(self, place: Place) -> None:
        for room in list(self._registry.rooms.values()):
            session = room.game.session
            policy = self._plan.policy or session.policy
            table = policy.as_played(self._plan.table or session.table)
            room.roster.amend(replace(room.record, place=place, relays=self._plan.relays))
            if (table, policy) != (session.table, session.policy) and not room.record.occupants:
                if room.record.club:
                    room.game.apply(rules.change_rules(session, table, policy))
                else:
                    room.life.close()

    def _reopen_club(self) -> bool:
        """Returns whether the plan's club was found."""
        for record, _ in saved_rooms(self._registry.store):
            name = record.club.name if record.club and record.keeper is HostKind.SERVER else None
            if name and name.casefold() == (self._plan.club or "").casefold():
                self._registry.acquire(record.room_name)
                return True
        return False

    async def _keep_open(self, listener: Listener) -> None:
        while True:
            retry = None
            try:
                self._refill(listener.place)
            except StorageError as error:
                self.cannot_open_room.emit(error)
                retry = RETRY_SECONDS
            listener.update(self._registry.rooms.values(), True, self._plan.public_host)
            self._stale.clear()
            # An invite is printed to be copied, so it waits for the router's address.
            if listener.reachability.status.forwarding is not Forwarding.ASKING:
                self._invite(listener.reachability)
            with suppress(TimeoutError):
                async with asyncio.timeout(retry):
                    await self._stale.wait()

    def _refill(self, place: Place) -> None:
        registry, plan = self._registry, self._plan
        table = plan.table or CHARRON
        if plan.club:
            if not self._reopen_club():
                policy = plan.policy or shared(MOST_SEATS)
                registry.open(table, policy, place, relays=plan.relays, club=plan.club)
            return
        ended = [room for room in registry.rooms.values() if room.game.session.ending]
        ended.sort(key=lambda room: room.game.saved.changed_at, reverse=True)
        for _ in range(plan.rooms - (len(registry.rooms) - len(ended))):
            if len(registry.rooms) >= registry.limits.rooms:
                ended.pop().life.close()
            registry.open(table, plan.policy or PAIR, place, relays=plan.relays)

    def _invite(self, reachability: Reachability) -> None:
        addresses = tuple(reachability.endpoints(elsewhere=True))
        if (reach := (addresses, reachability.status.forwarding)) != self._reach:
            self._reach = reach
            self.reachable.emit(reachability.status)
        earlier = self._invites
        self._invites = {
            name: Invite(room.code, addresses, own_relays(self._plan.relays))
            for name, room in self._registry.rooms.items()
        }
        for name, invite in self._invites.items():
            if invite != earlier.get(name):
                self.invited.emit(self._registry.rooms[name], invite)
