"""A window's rooms on the network: one listener for each port that they use."""

import asyncio
from collections.abc import Callable
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.play.signal import Signal
from caribbean_desk.room.host.registry import Registry, spare_ports
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.public_host import PublicHost
from caribbean_desk.room.protocol.relays import RelayChoice
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.records.rooms import Place
from caribbean_desk.storage.records.settings import Setting
from engine.session.policy import Policy
from engine.tables.table import Table

if TYPE_CHECKING:
    from caribbean_desk.room.host.relay_waiters import RelayWaiters
    from caribbean_desk.room.host.websocket_server import RoomServer

ReachabilityMaker = Callable[[int, str | None], Reachability]

# It names this computer, so it is remembered for every room.
_PUBLIC_HOST = Setting[str]("public_host", str, "")


class Listener(Struct):
    server: "RoomServer"
    reachability: Reachability
    waiters: "RelayWaiters"

    async def close(self) -> None:
        self.waiters.update(())
        await asyncio.gather(self.server.close(), self.reachability.close())
        await self.waiters.close()  # Last, because it carries the guests who came by WebSocket.


class Listeners:
    """A listener stays up after its last room closes, so that a latecomer is told what happened."""

    def __init__(self, registry: Registry, reachability: ReachabilityMaker) -> None:
        self.registry = registry
        self.changed = Signal[[]]()
        self.troubles: dict[Place, Trouble] = {}
        self._by_place: dict[Place, Listener] = {}
        self._reachability = reachability
        self._lock = asyncio.Lock()
        registry.ended.listen(lambda room: self.update_reachability())
        registry.accepting_changed.listen(self.update_reachability)

    @property
    def public_host(self) -> str:
        return self.registry.store.settings[_PUBLIC_HOST]

    def set_public_host(self, text: str) -> None:
        self.registry.store.settings[_PUBLIC_HOST] = text.strip() and str(PublicHost.parse(text))
        self.update_reachability()

    def listener_of(self, room: HostedRoom) -> Listener | None:
        return self._by_place.get(room.record.place)

    async def open(
        self,
        table: Table,
        policy: Policy,
        name: str,
        relays: RelayChoice,
        asks_router: bool,
        bind: str | None,
        port: int | None,
    ) -> HostedRoom:
        async with self._lock:
            fitting = (each for each in self._by_place if each.bind == bind)
            place = next((each for each in fitting if port in (None, 0, each.port)), None)
            ports = spare_ports(self.registry.store) if port is None else [port]
            place = place or await self._listen(bind, ports)
            room = self.registry.open(table, policy, place, name, relays, asks_router)
            self.update_reachability()
            return room

    async def serve(self) -> None:
        """Listen for every room in the registry, at its old port if that is free."""
        async with self._lock:
            wanted = {room.record.place for room in self.registry.rooms.values()}
            for place in wanted - self._by_place.keys():
                try:
                    found = await self._listen(
                        place.bind, [place.port, *spare_ports(self.registry.store)]
                    )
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
        for place, listener in self._by_place.items():
            rooms = self._rooms_at(place)
            listener.waiters.update(rooms)
            listener.reachability.update(
                frozenset(room.code.room for room in rooms),
                any(room.record.asks_router for room in rooms),
                self.public_host or None,
            )
        self.changed.emit()

    async def close(self) -> None:
        self.registry.close()
        listeners, self._by_place = self._by_place, {}
        await asyncio.gather(*(listener.close() for listener in listeners.values()))

    def _rooms_at(self, place: Place) -> list[HostedRoom]:
        return [room for room in self.registry.rooms.values() if room.record.place == place]

    async def _listen(self, bind: str | None, ports: list[int]) -> Place:
        await preload("host.websocket_server", "host.relay_waiters")
        from caribbean_desk.room.host.relay_waiters import RelayWaiters
        from caribbean_desk.room.host.websocket_server import RoomServer

        # A room that was kept to one address must not be reachable through another's listener.
        server = await RoomServer.listen(
            self.registry, bind, ports, serves=lambda room: room.record.place.bind == bind
        )
        place, reachability = Place(bind, server.port), self._reachability(server.port, bind)
        reachability.changed.listen(self.changed.emit)
        waiters = RelayWaiters(server.accept, self.registry.limits)
        waiters.changed.listen(self.changed.emit)
        self._by_place[place] = Listener(server, reachability, waiters)
        return place
