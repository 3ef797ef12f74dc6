"""Rooms as multicast DNS services. Importing this module is slow, so do it in a thread."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager

import zeroconf
from zeroconf.asyncio import AsyncServiceInfo, AsyncZeroconf

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.protocol.address import Endpoint

SERVICE = "_caribbean-desk._tcp.local."


async def announce(
    wanted: AsyncIterator[frozenset[str]], addresses: tuple[str, ...], port: int
) -> None:
    """Tell the network each room's public name, addresses and port, and nothing else.

    Each set of rooms replaces the last. Raises OSError if the system does not allow it.
    """
    services: dict[str, AsyncServiceInfo] = {}
    broadcasts = TaskSet()
    async with _joined(addresses) as network, AsyncExitStack() as at_the_end:
        at_the_end.callback(broadcasts.cancel)
        async for rooms in wanted:
            for room in services.keys() - rooms:
                repeats = await network.async_unregister_service(services.pop(room))
                broadcasts.start(asyncio.wait_for(repeats, None))
            for room in rooms - services.keys():
                service = services[room] = AsyncServiceInfo(
                    SERVICE,
                    f"{room}.{SERVICE}",
                    port=port,
                    parsed_addresses=list(addresses),
                    server=f"caribbean-desk-{room}.local.",  # The computer's would name a person.
                )
                # No probing for the name: it is random, and the only rival is our own last run.
                repeats = await network.async_register_service(service, cooperating_responders=True)
                broadcasts.start(asyncio.wait_for(repeats, None))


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
