"""Rooms on the network: one listener for each port that they use."""

import asyncio
from collections.abc import Callable, Collection, Iterable
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.registry import Registry, spare_ports
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import PUBLIC_HOST, Place

if TYPE_CHECKING:
    from caribbean_desk.room.host.relay_waiters import RelayWaiters
    from caribbean_desk.room.host.websocket_server import RoomServer

ReachabilityMaker = Callable[[int, str | None], Reachability]


class Listener(Struct):
    place: Place
    server: "RoomServer"
    reachability: Reachability
    waiters: "RelayWaiters"

    @staticmethod
    async def open(
        registry: Registry, bind: str | None, ports: Iterable[int], reachability: ReachabilityMaker
    ) -> "Listener":
        await preload("host.websocket_server", "host.relay_waiters")
        from caribbean_desk.room.host.relay_waiters import RelayWaiters
        from caribbean_desk.room.host.websocket_server import RoomServer

        server = await RoomServer.listen(registry, bind, ports)
        waiters = RelayWaiters(server.accept, registry.limits)
        return Listener(Place(bind, server.port), server, reachability(server.port, bind), waiters)

    def update(self, rooms: Collection[HostedRoom], asks_router: bool, public: str | None) -> None:
        self.waiters.update(rooms)
        self.reachability.update(frozenset(room.code.room for room in rooms), asks_router, public)

    async def close(self) -> None:
        self.waiters.update(())
        await asyncio.gather(self.server.close(), self.reachability.close())
        await self.waiters.close()  # Last, because it carries the guests who came by WebSocket.


class Listeners:
    """A window's. One stays up after its last room closes, to tell a latecomer what happened."""

    def __init__(self, registry: Registry, reachability: ReachabilityMaker) -> None:
        self.registry = registry
        self.changed = Signal[[]]()
        self.troubles: dict[Place, Trouble] = {}
        self._by_place: dict[Place, Listener] = {}
        self._reachability = reachability
        self._lock = asyncio.Lock()
        registry.changed.listen(self.update_reachability)

    def listener_of(self, room: HostedRoom) -> Listener | None:
        return self._by_place.get(room.record.place)

    async def place_for(self, bind: str | None, port: int | None) -> Place:
        """For a new room. It shares a listener if one fits."""
        async with self._lock:
            fitting = (each for each in self._by_place if each.bind == bind)
            place = next((each for each in fitting if port in (None, 0, each.port)), None)
            ports = spare_ports(self.registry.store) if port is None else [port]
            return place or await self._listen(bind, ports)

    async def serve(self) -> None:
        """Listen for every room in the registry, at its old port if that is free."""
        async with self._lock:
            wanted = {room.record.place for room in self.registry.rooms.values()}
            for place in wanted - self._by_place.keys():
                try:
                    ports = [place.port, *spare_ports(self.registry.store)]
                    found = await self._listen(place.bind, ports)
                except RoomError as error:
                    self.troubles[place] = error.reason
                except StorageError:
                    self.troubles[place] = Trouble.HOST_CANNOT_SAVE
                else:
                    for room in self._rooms_at(place):
                        room.roster.amend_even_if_unsaved(replace(room.record, place=found))
            self.update_reachability()

    async def vacate(self, place: Place) -> None:
        """Free a port for another window, unless a room here still uses it."""
        async with self._lock:
            if not self._rooms_at(place) and (listener := self._by_place.pop(place, None)):
                await listener.close()
            self.update_reachability()

    def update_reachability(self) -> None:
        public = self.registry.store.settings[PUBLIC_HOST] or None
        for place, listener in self._by_place.items():
            rooms = self._rooms_at(place)
            listener.update(rooms, any(room.record.asks_router for room in rooms), public)
        self.changed.emit()

    async def close(self) -> None:
        self.registry.close()
        listeners, self._by_place = self._by_place, {}
        await asyncio.gather(*(listener.close() for listener in listeners.values()))

    def _rooms_at(self, place: Place) -> list[HostedRoom]:
        return [room for room in self.registry.rooms.values() if room.record.place == place]

    async def _listen(self, bind: str | None, ports: list[int]) -> Place:
        listener = await Listener.open(self.registry, bind, ports, self._reachability)
        listener.reachability.changed.listen(self.changed.emit)
        listener.waiters.changed.listen(self.changed.emit)
        self._by_place[listener.place] = listener
        return listener.place
