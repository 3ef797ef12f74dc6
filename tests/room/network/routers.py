"""A home router on loopback, speaking as much UPnP and NAT-PMP as a game needs."""

import asyncio
import re
import struct
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import dataclass, field
from ipaddress import IPv4Address, IPv4Interface

from aiohttp import web
from aiohttp.test_utils import TestServer

from caribbean_desk.room.network.gateway import Uplink

OUTSIDE = "11.22.33.44"  # Only ever said, never dialled.
_SERVICE = "urn:schemas-upnp-org:service:{}:1"
_TYPES = {
    "ExternalPort": "ui2",
    "InternalPort": "ui2",
    "LeaseDuration": "ui4",
    "Enabled": "boolean",
}
_KEY = ["RemoteHost", "ExternalPort", "Protocol"]
_REST = ["InternalPort", "InternalClient", "Enabled", "PortMappingDescription", "LeaseDuration"]
_ACTIONS = {
    "GetExternalIPAddress": ("out", ["ExternalIPAddress"]),
    "AddPortMapping": ("in", _KEY + _REST),
    "DeletePortMapping": ("in", _KEY),
}


@dataclass
class Router:
    speaks: set[str]
    outside: str = OUTSIDE
    refuses: set[str] = field(default_factory=set)
    taken: set[int] = field(default_factory=set)
    only_permanent: int = 0
    """The error with which it refuses a timed lease."""
    broken_service: bool = False
    """Lists an unrelated service whose description is missing."""
    url_base: bool = False
    """Serves all but its first description on another port."""
    idle_connection: bool = False
    """Lists first a connection that is down, as DSL routers do."""
    location: str | None = None
    description: bytes | None = None
    redirects: bool = False
    delay: float = 0
    leases: dict[int, tuple[int, int]] = field(default_factory=dict)
    """The inside port and the seconds, by outside port."""
    requests: list[str] = field(default_factory=list)

    def nat_pmp(self, data):
        self.requests.append("nat-pmp")
        if "nat-pmp" not in self.speaks:
            return None
        if data[1] == 0:
            address = IPv4Address(self.outside or "0.0.0.0").packed
            return struct.pack("!BBHI", 0, 128, 0 if self.outside else 3, 1) + address
        inside, outside, seconds = struct.unpack("!4xHHI", data)
        refused = "nat-pmp" in self.refuses
        if not seconds:
            self.leases = {port: to for port, to in self.leases.items() if to[0] != inside}
        elif not refused:
            while outside in self.taken:
                outside += 1
            self.leases[outside] = (inside, seconds)
        return struct.pack("!BBHIHHI", 0, 130, 2 * refused, 1, inside, outside, seconds)

    def ssdp(self, data):
        self.requests.append("ssdp")
        if "upnp" not in self.speaks:
            return None
        return (
            f"HTTP/1.1 200 OK\r\nST: x\r\nUSN: uuid:1\r\nLOCATION: {self.location}\r\n\r\n".encode()
        )

    async def http(self, request):
        self.requests.append(request.path)
        if request.path == "/root":
            if self.redirects:
                raise web.HTTPFound("/elsewhere")
            return web.Response(body=self.description or self._root())
        if request.path == "/missing" or (self.url_base and request.url.port != self.other_port):
            raise web.HTTPNotFound
        if request.path == "/actions":
            return web.Response(text=_actions())
        action = request.headers["SOAPAction"].strip('"').split("#")[1]
        given = dict(re.findall(r"<New(\w+)>([^<]*)<", await request.text()))
        kind = request.path[1:]
        if action == "GetExternalIPAddress":
            address = self.outside if kind == "WANIPConnection" else "0.0.0.0"
            return _answer(kind, action, f"<NewExternalIPAddress>{address}</NewExternalIPAddress>")
        port = int(given["ExternalPort"])
        if action == "DeletePortMapping":
            del self.leases[port]
        elif "upnp" in self.refuses or kind != "WANIPConnection":
            return _fault(606)
        elif port in self.taken:
            return _fault(718)
        elif self.only_permanent and int(given["LeaseDuration"]):
            return _fault(self.only_permanent)
        else:
            self.leases[port] = (int(given["InternalPort"]), int(given["LeaseDuration"]))
            await asyncio.sleep(self.delay)
        return _answer(kind, action)

    def _root(self):
        services = "".join(
            f"<service><serviceType>{_SERVICE.format(kind)}</serviceType>"
            f"<serviceId>{kind}</serviceId><SCPDURL>/actions</SCPDURL>"
            f"<controlURL>/{kind}</controlURL><eventSubURL>/events</eventSubURL></service>"
            for kind in ["WANPPPConnection"] * self.idle_connection + ["WANIPConnection"]
        )
        if self.broken_service:
            unrelated = services.replace("WANIPConnection", "Layer3").replace(
                "/actions", "/missing"
            )
            services = unrelated + services
        base = f"<URLBase>http://127.0.0.1:{self.other_port}</URLBase>" * self.url_base
        return (
            f'<root xmlns="urn:schemas-upnp-org:device-1-0">{base}<device><UDN>uuid:1</UDN>'
            f"<serviceList>{services}</serviceList></device></root>"
        ).encode()


def _actions():
    actions = "".join(
        f"<action><name>{name}</name><argumentList>"
        + "".join(
            f"<argument><name>New{each}</name><direction>{direction}</direction>"
            f"<relatedStateVariable>{each}</relatedStateVariable></argument>"
            for each in arguments
        )
        + "</argumentList></action>"
        for name, (direction, arguments) in _ACTIONS.items()
    )
    variables = "".join(
        f'<stateVariable sendEvents="no"><name>{each}</name>'
        f"<dataType>{_TYPES.get(each, 'string')}</dataType></stateVariable>"
        for each in [*_KEY, *_REST, "ExternalIPAddress"]
    )
    return (
        f'<scpd xmlns="urn:schemas-upnp-org:service-1-0"><actionList>{actions}</actionList>'
        f"<serviceStateTable>{variables}</serviceStateTable></scpd>"
    )


def _soap(body, status=200):
    envelope = 's:Envelope xmlns:s="http://schemas.xmlsoap.org/soap/envelope/"'
    return web.Response(text=f"<{envelope}><s:Body>{body}</s:Body></s:Envelope>", status=status)


def _answer(kind, action, body=""):
    tag = f"u:{action}Response"
    return _soap(f'<{tag} xmlns:u="{_SERVICE.format(kind)}">{body}</{tag}>')


def _fault(code):
    error = f'<UPnPError xmlns="urn:schemas-upnp-org:control-1-0"><errorCode>{code}</errorCode>'
    return _soap(f"<s:Fault><detail>{error}</UPnPError></detail></s:Fault>", status=500)


class _Answering(asyncio.DatagramProtocol):
    def __init__(self, answer):
        self._answer = answer

    def connection_made(self, transport):
        self._transport = transport

    def datagram_received(self, data, sender):
        if answer := self._answer(data):
            self._transport.sendto(answer, sender)


@asynccontextmanager
async def running(router):
    """Yields the uplink that leads to it. Its network is 127.0.0.1 alone."""
    async with AsyncExitStack() as stack:

        async def listen(answer):
            transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
                lambda: _Answering(answer), ("127.0.0.1", 0)
            )
            stack.callback(transport.close)
            return transport.get_extra_info("sockname")

        application = web.Application()
        application.router.add_route("*", "/{path}", router.http)
        server = await stack.enter_async_context(TestServer(application))
        other = web.Application()
        other.router.add_route("*", "/{path}", router.http)
        router.other_port = (await stack.enter_async_context(TestServer(other))).port
        router.location = (router.location or "http://127.0.0.1:{}/root").format(server.port)
        interface = IPv4Interface("127.0.0.1/32")
        yield Uplink(interface, await listen(router.nat_pmp), await listen(router.ssdp))
