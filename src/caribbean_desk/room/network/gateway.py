"""The router that this computer's traffic leaves by: finding it, and what it can be asked."""

import re
import subprocess
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, IPv4Interface
from pathlib import Path
from typing import Protocol

from msgspec import Struct

from caribbean_desk.room.network.addresses import Interface
from caribbean_desk.room.network.status import Forwarding
from caribbean_desk.room.protocol.address import Endpoint

_OCTET = r"(?:25[0-5]|2[0-4]\d|1\d\d|[1-9]?\d)"
_ADDRESS = rf"{_OCTET}(?:\.{_OCTET}){{3}}"
# Each is a default route. Headings are translated, so only the rows are read.
_LINUX_ROW = r"(?am)^\S+\s+0{8}\s+([0-9A-F]{8})\s+\S+\s+\d+\s+\d+\s+(\d+)\s+0{8}\s"
_WINDOWS_ROW = rf"(?am)^ *0\.0\.0\.0 +0\.0\.0\.0 +({_ADDRESS}) +{_ADDRESS} +(\d+)\s*$"
_BSD_ROW = rf"(?am)^default +({_ADDRESS}) "


class Uplink(Struct, frozen=True):
    """This computer's address on the router's network, and where a router listens there."""

    interface: IPv4Interface
    nat_pmp: Endpoint
    ssdp: Endpoint


class RouterError(Exception):
    def __init__(self, reason: Forwarding, code: int | None = None) -> None:
        self.reason = reason
        self.code = code
        """UPnP's number for a refusal."""


class Lease(Struct, frozen=True):
    inside_port: int
    outside_port: int
    seconds: int


class Router(Protocol):
    """Each request raises `RouterError` if it fails."""

    async def outside_address(self) -> IPv4Address | None:
        """None if it has none. Some routers also say that of one that is private."""

    async def forward(self, wanted: Lease) -> Lease:
        """Take or renew a lease. What is granted may differ from what was wanted."""

    async def release(self, lease: Lease) -> None: ...


def find_uplink(local: Iterable[Interface]) -> Uplink | None:
    """It can block, so use a thread."""
    networks = [each for each in local if isinstance(each, IPv4Interface)]
    for gateway in default_gateways():
        for interface in networks:
            if gateway in interface.network:
                return Uplink(interface, (str(gateway), 5351), ("239.255.255.250", 1900))
    return None


def default_gateways() -> list[IPv4Address]:
    """Best first. There are several when a VPN or a second adapter is up."""
    with suppress(OSError, subprocess.SubprocessError):
        if sys.platform == "linux":
            return linux_gateways(Path("/proc/net/route").read_text(errors="replace"))
        elif sys.platform == "win32":  # noqa: RET505 (mypy follows only a whole chain)
            return windows_gateways(_output("route print -4", subprocess.CREATE_NO_WINDOW))
        else:
            return bsd_gateways(_output("/usr/sbin/netstat -rn -f inet"))
    return []


def linux_gateways(routes: str) -> list[IPv4Address]:
    rows = sorted(re.findall(_LINUX_ROW, routes), key=lambda row: int(row[1]))
    return [IPv4Address(int(gateway, 16).to_bytes(4, sys.byteorder)) for gateway, _ in rows]


def windows_gateways(routes: str) -> list[IPv4Address]:
    rows = sorted(re.findall(_WINDOWS_ROW, routes), key=lambda row: int(row[1]))
    return [IPv4Address(gateway) for gateway, _ in rows]


def bsd_gateways(routes: str) -> list[IPv4Address]:
    return [IPv4Address(gateway) for gateway in re.findall(_BSD_ROW, routes)]


def _output(command: str, flags: int = 0) -> str:
    done = subprocess.run(
        command.split(),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        timeout=5,
        creationflags=flags,
    )
    return done.stdout.decode("ascii", "replace")
