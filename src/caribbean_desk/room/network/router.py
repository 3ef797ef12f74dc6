"""What UPnP and NAT-PMP have in common."""

from ipaddress import IPv4Address
from typing import Protocol

from msgspec import Struct


class NoAnswer(Exception):
    """The router said nothing, or nothing that can be understood."""


class Blocked(NoAnswer):
    """The system does not let the game use the local network yet."""


class RouterRefused(Exception):
    """The router understood, and said no."""


class PortTaken(RouterRefused):
    """The outside port leads to another computer."""


class Lease(Struct, frozen=True):
    inside_port: int
    outside_port: int
    seconds: int


class Router(Protocol):
    """Each request raises `NoAnswer` or `RouterRefused` if it fails."""

    async def outside_address(self) -> IPv4Address | None:
        """None if it has none. Some routers also say that of one that is private."""

    async def forward(self, wanted: Lease) -> Lease:
        """Take or renew a lease. What is granted may differ from what was wanted."""

    async def release(self, lease: Lease) -> None: ...
