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

from caribbean_desk.room.network.gateway import Lease, RouterError, Uplink
from caribbean_desk.room.network.status import Forwarding

# A router of version 2 also answers a search for version 1.
_GATEWAY_DEVICE = "urn:schemas-upnp-org:device:InternetGatewayDevice:1"
_CONNECTIONS = (":WANIPConnection:", ":WANPPPConnection:")
_CONFLICT = 718
"""The outside port leads to another computer."""
_PORTS_TRIED = 8
_FIRST_PORT, _PORTS = 1024, 65536 - 1024
# 725 is the standard's "only permanent leases". Some routers say 402, "invalid arguments".
_TIMED_LEASE_REFUSED = (725, 402)
_LARGEST_ANSWER = 256 * 1024
_REQUEST_SECONDS = 3
_MOST_DEVICES = 4
SEARCH_WAITS = (0.5, 1.0, 2.0)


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
        for _ in range(_PORTS_TRIED):
            try:
                await self._add(wanted)
                return wanted
            except RouterError as error:
                if error.code != _CONFLICT:
                    raise
            # Not at random, so that a restart comes to the same port again.
            port = _FIRST_PORT + (wanted.outside_port + 1 - _FIRST_PORT) % _PORTS
            wanted = replace(wanted, outside_port=port)
        raise RouterError(Forwarding.REFUSED)

    async def release(self, lease: Lease) -> None:
        await self._call("DeletePortMapping", **_mapping(lease))

    async def _add(self, lease: Lease) -> None:
        try:
            await self._call(
                "AddPortMapping",
                **_mapping(lease),
                NewInternalPort=lease.inside_port,
                NewInternalClient=str(self._uplink.interface.ip),
                NewEnabled=True,
                NewPortMappingDescription="Caribbean Desk",
                NewLeaseDuration=lease.seconds,
            )
        except RouterError as error:
            if not lease.seconds or error.code not in _TIMED_LEASE_REFUSED:
                raise
            await self._add(replace(lease, seconds=0))

    async def _call(self, action: str, **arguments: Any) -> Mapping[str, Any]:
        try:
            return await self._connection.action(action).async_call(**arguments)
        except UpnpActionError as error:
            raise RouterError(Forwarding.REFUSED, error.error_code) from error
        except Exception as error:  # Bad XML comes out of the library as errors of many kinds.
            raise RouterError(Forwarding.NO_ANSWER) from error


def _mapping(lease: Lease) -> dict[str, object]:
    return {"NewRemoteHost": "", "NewExternalPort": lease.outside_port, "NewProtocol": "TCP"}


async def find_router(uplink: Uplink) -> UpnpRouter:
    """Raises `RouterError`."""
    locations = asyncio.Queue[str | None]()  # None marks the end of a wait.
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
            asyncio.get_running_loop().call_later(wait, locations.put_nowait, None)
            while len(tried) < _MOST_DEVICES and (location := await locations.get()) is not None:
                if location not in tried and (router := await _described(uplink, location)):
                    return router
                tried.add(location)
    except (OSError, UpnpError) as error:
        raise RouterError(Forwarding.NO_ANSWER) from error
    finally:
        search.async_stop()
    raise RouterError(Forwarding.NO_ANSWER)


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
        with suppress(RouterError):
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
