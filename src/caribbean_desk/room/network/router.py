"""What UPnP and NAT-PMP have in common."""

from ipaddress import IPv4Address
from typing import Protocol

from msgspec import Struct

from caribbean_desk.room.network.status import Forwarding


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
