"""Announcing rooms on the local network, and finding one there by its public name."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from ipaddress import ip_address

from caribbean_desk.room.network.addresses import Interface, hosts, survey
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.network.status import Announcement
from caribbean_desk.room.protocol.address import Endpoint

Finder = Callable[[str], AsyncIterator[Endpoint]]
"""Yields a room's addresses, given its public name."""

LISTEN_SECONDS = 3.0
PAUSE_SECONDS = 1.0
RETRY_SECONDS = 30.0


class Announcer:
    def __init__(self, port: int) -> None:
        self._port = port
        self._rooms = frozenset[str]()
        self._stale = asyncio.Event()

    def announce(self, rooms: frozenset[str]) -> None:
        self._rooms = rooms
        self._stale.set()

    async def run(
        self, local: tuple[Interface, ...], report: Callable[[Announcement], None]
    ) -> None:
        """Goes on until cancelled, and then withdraws the rooms."""
        await preload("network.mdns")
        from caribbean_desk.room.network.mdns import announce

        async def wanted() -> AsyncIterator[frozenset[str]]:
            while True:
                self._stale.clear()
                yield self._rooms
                report(Announcement.ON)
                await self._stale.wait()

        while True:
            with suppress(OSError):
                await announce(wanted(), hosts(local), self._port)
            report(Announcement.FAILED)
            await asyncio.sleep(RETRY_SECONDS)


async def find(room: str) -> AsyncIterator[Endpoint]:
    """Yields each of the room's addresses once, as it is found, until cancelled."""
    seen: set[Endpoint] = set()
    while True:
        for endpoint in await _ask(room):
            if endpoint not in seen:
                seen.add(endpoint)
                yield endpoint
        await asyncio.sleep(PAUSE_SECONDS)


async def _ask(room: str) -> list[Endpoint]:
    local = (await asyncio.to_thread(survey)).local
    if not local:
        return []
    await preload("network.mdns")
    from caribbean_desk.room.network.mdns import look_up

    try:
        found = await look_up(room, hosts(local), LISTEN_SECONDS)
    except OSError:
        return []
    return [(host, port) for host, port in found if _nearby(host, local)]


def _nearby(host: str, local: tuple[Interface, ...]) -> bool:
    """Anyone on the network can answer, and must not be able to send us out to the internet."""
    address = ip_address(host)
    private = address.is_private and not (address.is_loopback or address.is_link_local)
    return private or any(address in interface.network for interface in local)
