"""The network's libraries take a third of a second to import, so a worker thread does it."""

import asyncio
from collections.abc import AsyncIterator
from typing import TYPE_CHECKING

from caribbean_desk.room.address import Endpoint

if TYPE_CHECKING:
    from caribbean_desk.room.calling import Caller
    from caribbean_desk.room.reach.doorway import Doorway
    from caribbean_desk.room.server import RoomServer


async def caller_class() -> type["Caller"]:
    def load() -> type["Caller"]:
        from caribbean_desk.room.calling import Caller

        return Caller

    return await asyncio.to_thread(load)


async def server_class() -> type["RoomServer"]:
    def load() -> type["RoomServer"]:
        from caribbean_desk.room.server import RoomServer

        return RoomServer

    return await asyncio.to_thread(load)


async def doorway_class() -> type["Doorway"]:
    def load() -> type["Doorway"]:
        from caribbean_desk.room.reach.doorway import Doorway

        return Doorway

    return await asyncio.to_thread(load)


async def find_on_this_network(room: str) -> AsyncIterator[Endpoint]:
    def load() -> AsyncIterator[Endpoint]:
        from caribbean_desk.room.reach.discovery import find

        return find(room)

    async for address in await asyncio.to_thread(load):
        yield address
