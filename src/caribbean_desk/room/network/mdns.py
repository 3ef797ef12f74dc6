"""Rooms as multicast DNS services. Importing this module is slow, so do it in a thread."""

import asyncio
from collections.abc import AsyncIterator, Awaitable
from contextlib import asynccontextmanager

import zeroconf
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.protocol.address import Endpoint

SERVICE = "_caribbean-desk._tcp.local."


class Responder:
    """Tells the network a room's public name, addresses and port, and nothing else."""

    def __init__(self, network: AsyncZeroconf, addresses: tuple[str, ...], port: int) -> None:
        self._network = network
        self._addresses = addresses
        self._port = port
        self._services: dict[str, AsyncServiceInfo] = {}
        self.broadcasts = TaskSet()

    async def announce(self, rooms: frozenset[str]) -> None:
        for room in self._services.keys() - rooms:
            self._keep(await self._network.async_unregister_service(self._services.pop(room)))
        for room in rooms - self._services.keys():
            service = self._services[room] = AsyncServiceInfo(
                SERVICE,
                f"{room}.{SERVICE}",
                port=self._port,
                parsed_addresses=list(self._addresses),
                server=f"caribbean-desk-{room}.local.",  # Not the computer's: it names a person.
            )
            # No probing for the name: it is random, and the only rival is our own last run.
            self._keep(
                await self._network.async_register_service(service, cooperating_responders=True)
            )

    def _keep(self, repeats: Awaitable[object]) -> None:
        self.broadcasts.start(asyncio.wait_for(repeats, None))


@asynccontextmanager
async def responding(addresses: tuple[str, ...], port: int) -> AsyncIterator[Responder]:
    """Raises OSError if the system does not allow it."""
    async with _joined(addresses) as network:
        responder = Responder(network, addresses, port)
        try:
            yield responder
        finally:
            responder.broadcasts.cancel()


async def look_up(room: str, addresses: tuple[str, ...], seconds: float) -> list[Endpoint]:
    """Ask afresh, from these addresses of ours. Raises OSError if the system does not allow it."""
    service = AsyncServiceInfo(SERVICE, f"{room}.{SERVICE}")
    async with _joined(addresses) as network:
        # A unicast answer would go to only one of the programs that share the port.
        await service.async_request(network.zeroconf, seconds * 1000, zeroconf.DNSQuestionType.QM)
    return [(host, service.port) for host in service.parsed_addresses() if service.port]


@asynccontextmanager
async def _joined(addresses: tuple[str, ...]) -> AsyncIterator[AsyncZeroconf]:
    try:
        async with AsyncZeroconf(interfaces=list(addresses)) as network:
            yield network
    except (zeroconf.Error, RuntimeError) as error:  # The second is for an address that has gone.
        raise OSError(str(error)) from error
