"""A window's rooms on the network: a listener and a doorway for each port that they use."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.play.notice import Notice
from caribbean_desk.room import lazy_imports
from caribbean_desk.room.host.registry import House, spare_ports
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network.status import Status
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.public_host import PublicHost
from caribbean_desk.storage.errors import StorageError
from caribbean_desk.storage.rooms import Place
from caribbean_desk.storage.settings import Setting
from engine.tables import Table

if TYPE_CHECKING:
    from caribbean_desk.room.host.websocket_server import RoomServer
    from caribbean_desk.room.network.reachability import Doorway

DoorwayMaker = Callable[[int, str | None], "Doorway"]

# It names this computer, so it is remembered for every room.
_PUBLIC_HOST = Setting[str]("public_host", str, "")


class _Site(Struct):
    server: "RoomServer"
    doorway: "Doorway"

    async def close(self) -> None:
        await asyncio.gather(self.server.close(), self.doorway.close())


class Hosting:
    """A site stays up after its last room closes, so that a latecomer is told what happened."""

    def __init__(self, house: House, doorway: DoorwayMaker | None) -> None:
        self.house = house
        self.changed = Notice[[]]()
        self.troubles: dict[Place, Trouble] = {}
        self._sites: dict[Place, _Site] = {}
        self._doorway = doorway
        self._turn = asyncio.Lock()
        house.ended.listen(lambda room: self.update_doorways())

    @property
    def public_host(self) -> str:
        return self.house.store.settings[_PUBLIC_HOST]

    def set_public_host(self, text: str) -> None:
        self.house.store.settings[_PUBLIC_HOST] = text.strip() and str(PublicHost.parse(text))
        self.update_doorways()

    def doorway_of(self, room: HostedRoom) -> "Doorway | None":
        site = self._sites.get(room.record.place)
        return site.doorway if site else None

    async def open(
        self, table: Table, name: str, elsewhere: bool, bind: str | None, port: int | None
    ) -> HostedRoom:
        async with self._turn:
            fitting = (each for each in self._sites if each.bind == bind)
            place = next((each for each in fitting if port in (None, 0, each.port)), None)
            ports = spare_ports(self.house.store) if port is None else [port]
            place = place or await self._listen(bind, ports)
            room = self.house.open(table, place, name, elsewhere)
            self.update_doorways()
            return room

    async def serve(self) -> None:
        """Listen for every room in the house, at its old port if that is free."""
        async with self._turn:
            wanted = {room.record.place for room in self.house.rooms.values()}
            for place in wanted - self._sites.keys():
                try:
                    found = await self._listen(
                        place.bind, [place.port, *spare_ports(self.house.store)]
                    )
                except RoomError as error:
                    self.troubles[place] = error.reason
                except StorageError:
                    self.troubles[place] = Trouble.HOST_CANNOT_SAVE
                else:
                    for room in self._rooms_at(place):
                        room.record = moved = replace(room.record, place=found)
                        if found != place:
                            with suppress(StorageError):  # It is served there all the same.
                                room.amend(moved)
            self.update_doorways()

    async def vacate(self, place: Place) -> None:
        """Free a port for another window, unless a room here still uses it."""
        async with self._turn:
            if not self._rooms_at(place) and (site := self._sites.pop(place, None)):
                await site.close()
            self.update_doorways()

    def update_doorways(self) -> None:
        for place, site in self._sites.items():
            rooms = self._rooms_at(place)
            site.doorway.update(
                frozenset(room.code.room for room in rooms),
                any(room.record.elsewhere for room in rooms),
                self.public_host or None,
            )
        self.changed.tell()

    async def close(self) -> None:
        self.house.close()
        sites, self._sites = self._sites, {}
        await asyncio.gather(*(site.close() for site in sites.values()))

    def _rooms_at(self, place: Place) -> list[HostedRoom]:
        return [room for room in self.house.rooms.values() if room.record.place == place]

    async def _listen(self, bind: str | None, ports: list[int]) -> Place:
        server_class = await lazy_imports.server_class()
        make_doorway = self._doorway or await lazy_imports.doorway_class()
        # A room that was kept to one address must not be reachable through another's listener.
        server = await server_class.listen(
            self.house, bind, ports, serves=lambda room: room.record.place.bind == bind
        )
        place, doorway = Place(bind, server.port), make_doorway(server.port, bind)
        doorway.changed.listen(self.changed.tell)
        self._sites[place] = _Site(server, doorway)
        return place


class Invitation:
    """What the waiting room shows of one hosted room. Any of it may change: see `changed`."""

    def __init__(self, hosting: Hosting, room: HostedRoom) -> None:
        self.code = room.code
        self.changed = hosting.changed
        self._hosting = hosting
        self._room = room

    @property
    def invite(self) -> Invite:
        """It has no addresses until the room is served, which is a moment after reopening it."""
        doorway = self._hosting.doorway_of(self._room)
        return Invite(self.code, tuple(doorway.endpoints(self.elsewhere)) if doorway else ())

    @property
    def status(self) -> Status | None:
        """None until the room is served."""
        doorway = self._hosting.doorway_of(self._room)
        return doorway.status if doorway else None

    @property
    def trouble(self) -> Trouble | None:
        """Why the room could not be served."""
        return None if self.status else self._hosting.troubles.get(self._room.record.place)

    @property
    def elsewhere(self) -> bool:
        return self._room.record.elsewhere

    def set_elsewhere(self, elsewhere: bool) -> None:
        """Raises `StorageError`."""
        self._room.amend(replace(self._room.record, elsewhere=elsewhere))
        self._hosting.update_doorways()

    @property
    def public_host(self) -> str:
        return self._hosting.public_host

    def set_public_host(self, text: str) -> None:
        """For a port forwarded by hand; blank for none. Raises `InputError`."""
        self._hosting.set_public_host(text)
