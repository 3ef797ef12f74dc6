"""The network's libraries take a third of a second to import, so a worker thread does it."""

import asyncio
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from caribbean_desk.room.protocol.address import Endpoint

if TYPE_CHECKING:
    from caribbean_desk.room.guest.handshake import Caller
    from caribbean_desk.room.host.websocket_server import RoomServer
    from caribbean_desk.room.network.reachability import Doorway


async def caller_class() -> type["Caller"]:
    def load() -> type["Caller"]:
        from caribbean_desk.room.guest.handshake import Caller

        return Caller

    return await asyncio.to_thread(load)


async def server_class() -> type["RoomServer"]:
    def load() -> type["RoomServer"]:
        from caribbean_desk.room.host.websocket_server import RoomServer

        return RoomServer

    return await asyncio.to_thread(load)


async def doorway_class() -> type["Doorway"]:
    def load() -> type["Doorway"]:
        from caribbean_desk.room.network.reachability import Doorway

        return Doorway

    return await asyncio.to_thread(load)


async def find_on_this_network(room: str) -> AsyncIterator[Endpoint]:
    def load() -> AsyncIterator[Endpoint]:
        from caribbean_desk.room.network.discovery import find

        return find(room)

    async for address in await asyncio.to_thread(load):
        yield address
