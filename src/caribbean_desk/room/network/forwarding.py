"""Keeps a port forwarded by the router, by whichever protocol it answers to."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from caribbean_desk.room.network.addresses import Interface
from caribbean_desk.room.network.gateway import Lease, Router, RouterError, Uplink, find_uplink
from caribbean_desk.room.network.lazy_imports import preload
from caribbean_desk.room.network.nat_pmp import NatPmpRouter
from caribbean_desk.room.network.status import Forwarding
from caribbean_desk.room.protocol.address import Endpoint

LEASE_SECONDS = 1800
# Far more often than the lease needs: a router that restarts forgets it, and may change address.
RENEW_SECONDS = 120.0
RETRY_SECONDS = 30.0
BLOCKED_RETRY_SECONDS = 2.0
RELEASE_SECONDS = 1.0

Report = Callable[[Forwarding, Endpoint | None], None]


class Forwarder:
    def __init__(self, port: int) -> None:
        self._port = port
        # Invites already sent carry the last outside port, so it is asked for first.
        self._outside_port = port
        self._request: asyncio.Task[Lease] | None = None
        self._held: tuple[Router, Lease] | None = None

    async def run(self, local: tuple[Interface, ...], report: Report) -> None:
        """Goes on until cancelled, and then gives the port back."""
        try:
            while True:
                uplink = await asyncio.to_thread(find_uplink, local)
                failure = await self._use(uplink, report) if uplink else Forwarding.NO_ANSWER
                report(failure, None)
                blocked = failure is Forwarding.BLOCKED
                await asyncio.sleep(BLOCKED_RETRY_SECONDS if blocked else RETRY_SECONDS)
        finally:
            await self._give_back()

    async def _use(self, uplink: Uplink, report: Report) -> Forwarding:
        """Returns why there is no lease, once neither protocol will give or renew one."""
        searches = [asyncio.create_task(find(uplink)) for find in (_by_nat_pmp, _by_upnp)]
        failure = Forwarding.NO_ANSWER
        try:
            for search in asyncio.as_completed(searches):
                try:
                    await self._hold(await search, report)
                    return Forwarding.PRIVATE_OUTSIDE
                except RouterError as error:
                    if error.reason is not Forwarding.NO_ANSWER:
                        failure = error.reason
        finally:
            for task in searches:
                task.cancel()
            await asyncio.gather(*searches, return_exceptions=True)
        return failure

    async def _hold(self, router: Router, report: Report) -> None:
        """Returns if the router has no public address."""
        while (address := await router.outside_address()) and address.is_global:
            # A request that is cancelled may be granted all the same, and never given back.
            self._request = asyncio.create_task(self._lease(router))
            lease = await asyncio.shield(self._request)
            report(Forwarding.OPEN, (str(address), lease.outside_port))
            await asyncio.sleep(min(lease.seconds / 2, RENEW_SECONDS))

    async def _give_back(self) -> None:
        with suppress(TimeoutError, RouterError):
            async with asyncio.timeout(RELEASE_SECONDS):
                if self._request:
                    await asyncio.gather(self._request, return_exceptions=True)
                if self._held:
                    router, lease = self._held
                    await router.release(lease)
        self._request = self._held = None

    async def _lease(self, router: Router) -> Lease:
        lease = await router.forward(Lease(self._port, self._outside_port, LEASE_SECONDS))
        self._held, self._outside_port = (router, lease), lease.outside_port
        return lease


async def _by_nat_pmp(uplink: Uplink) -> Router:
    router = NatPmpRouter(uplink)
    await router.outside_address()
    return router


async def _by_upnp(uplink: Uplink) -> Router:
    await preload("network.upnp")
    from caribbean_desk.room.network.upnp import find_router

    return await find_router(uplink)
