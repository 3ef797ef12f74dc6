"""UPnP: find the router by multicast, read its description, and call its actions.

Importing this module is slow, so do it in a thread.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Network
from typing import Any
from urllib.parse import urljoin, urlsplit
from xml.etree.ElementTree import tostring

import aiohttp
from async_upnp_client.client import UpnpRequester, UpnpService
from async_upnp_client.client_factory import UpnpFactory
from async_upnp_client.const import HttpRequest, HttpResponse
from async_upnp_client.exceptions import UpnpActionError, UpnpCommunicationError, UpnpError
from async_upnp_client.search import SsdpSearchListener
from defusedxml.ElementTree import fromstring
from msgspec.structs import replace

from caribbean_desk.room.network.gateway import Uplink
from caribbean_desk.room.network.router import Lease, NoAnswer, PortTaken, RouterRefused

# A router of version 2 also answers a search for version 1.
_GATEWAY_DEVICE = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
_CONNECTIONS = (":WANIPConnection:", ":WANPPPConnection:")
_CONFLICT = 718
# 725 is the standard's "only permanent leases". Some routers say 402, "invalid arguments".
_TIMED_LEASE_REFUSED = (725, 402)
_LARGEST_ANSWER = 256 * 1024
_REQUEST_SECONDS = 3
_MOST_DEVICES = 4
SEARCH_WAITS = (0.5, 1.0, 2.0)


class _Fault(RouterRefused):
    def __init__(self, code: int | None) -> None:
        self.code = code


class UpnpRouter:
    def __init__(self, uplink: Uplink, connection: UpnpService) -> None:
        self._uplink = uplink
        self._connection = connection

    async def outside_address(self) -> IPv4Address | None:
        answer = await self._call("GetExternalIPAddress")
        try:
            return IPv4Address(str(answer.get("NewExternalIPAddress")).strip())
        except ValueError:
            return None

    async def forward(self, wanted: Lease) -> Lease:
        try:
            await self._add(wanted)
        except _Fault as fault:
            if fault.code not in _TIMED_LEASE_REFUSED:
                raise
            await self._add(replace(wanted, seconds=0))
        return wanted

    async def release(self, lease: Lease) -> None:
        await self._call("DeletePortMapping", **_mapping(lease))

    async def _add(self, lease: Lease) -> None:
        await self._call(
            "AddPortMapping",
            **_mapping(lease),
            NewInternalPort=lease.inside_port,
            NewInternalClient=str(self._uplink.interface.ip),
            NewEnabled=True,
            NewPortMappingDescription="Caribbean Desk",
            NewLeaseDuration=lease.seconds,
        )

    async def _call(self, action: str, **arguments: Any) -> Mapping[str, Any]:
        try:
            return await self._connection.action(action).async_call(**arguments)
        except UpnpActionError as error:
            fault = PortTaken() if error.error_code == _CONFLICT else _Fault(error.error_code)
            raise fault from error
        except Exception as error:  # Bad XML comes out of the library as errors of many kinds.
            raise NoAnswer from error


def _mapping(lease: Lease) -> dict[str, object]:
    return {"NewRemoteHost": "", "NewExternalPort": lease.outside_port, "NewProtocol": "TCP"}


async def find_router(uplink: Uplink) -> UpnpRouter:
    """Raises `NoAnswer`."""
    locations = asyncio.Queue[str]()
    search = SsdpSearchListener(
        callback=lambda headers: locations.put_nowait(headers.get_lower("location", "")),
        source=(str(uplink.interface.ip), 0),
        target=uplink.ssdp,
        timeout=1,
        search_target=_GATEWAY_DEVICE,
    )
    tried: set[str] = set()
    try:
        await search.async_start()
        for wait in SEARCH_WAITS:
            search.async_search()
            deadline = asyncio.get_running_loop().time() + wait
            while len(tried) < _MOST_DEVICES and (location := await _next(locations, deadline)):
                if location not in tried and (router := await _described(uplink, location)):
                    return router
                tried.add(location)
    except (OSError, UpnpError) as error:
        raise NoAnswer from error
    finally:
        search.async_stop()
    raise NoAnswer


async def _next(locations: asyncio.Queue[str], deadline: float) -> str | None:
    with suppress(TimeoutError):
        async with asyncio.timeout_at(deadline):
            return await locations.get()
    return None


async def _described(uplink: Uplink, location: str) -> UpnpRouter | None:
    requester = _LocalRequester(uplink.interface.network)
    factory = UpnpFactory(requester, non_strict=True, on_post_receive_device_spec=_connections_only)
    try:
        async with asyncio.timeout(2 * _REQUEST_SECONDS):
            device = await factory.async_create_device(location)
    except Exception:  # As in `_call`.
        return None
    routers = [UpnpRouter(uplink, service) for service in device.all_services]
    # A DSL router lists both kinds of connection, and only one of them is up.
    for router in routers if len(routers) > 1 else ():
        with suppress(NoAnswer, RouterRefused):
            if (address := await router.outside_address()) and not address.is_unspecified:
                return router
    return routers[0] if routers else None


def _connections_only(response: HttpResponse) -> HttpResponse:
    """The library gives up if any service's description is missing, and ignores `URLBase`."""
    root = fromstring((response.body or "").strip("\0 \t\r\n"))
    base = root.findtext("{*}URLBase", "").strip()
    for services in root.iterfind(".//{*}serviceList"):
        for service in list(services):
            if not any(kind in service.findtext("{*}serviceType", "") for kind in _CONNECTIONS):
                services.remove(service)
            for part in service:
                if part.tag.endswith("URL"):
                    part.text = urljoin(base, (part.text or "").strip())
    return HttpResponse(response.status_code, response.headers, tostring(root, "unicode"))


def is_local_url(url: str, network: IPv4Network) -> bool:
    try:
        parts = urlsplit(url)
        plain = parts.scheme == "http" and "@" not in parts.netloc
        return plain and IPv4Address(parts.hostname) in network
    except ValueError:
        return False


class _LocalRequester(UpnpRequester):
    """Any device can answer a search, so none may send us off the network or on without end."""

    def __init__(self, network: IPv4Network) -> None:
        self._network = network

    async def async_http_request(self, http_request: HttpRequest) -> HttpResponse:
        if not is_local_url(http_request.url, self._network):
            raise UpnpCommunicationError("not on the local network")
        async with aiohttp.request(
            http_request.method,
            http_request.url,
            headers=http_request.headers,
            data=http_request.body,
            allow_redirects=False,
            timeout=aiohttp.ClientTimeout(_REQUEST_SECONDS),
        ) as response:
            try:
                await response.content.readexactly(_LARGEST_ANSWER + 1)
            except asyncio.IncompleteReadError as whole:
                text = whole.partial.decode("utf-8-sig", "replace")
                return HttpResponse(response.status, response.headers, text)
        raise UpnpCommunicationError("the answer is too long")
