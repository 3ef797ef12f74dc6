"""NAT-PMP (RFC 6886): two kinds of datagram, sent to the default gateway."""

import asyncio
import socket
import struct
from contextlib import suppress
from ipaddress import IPv4Address

from caribbean_desk.room.network.gateway import Lease, RouterError, Uplink
from caribbean_desk.room.network.macos import blocks_local_network
from caribbean_desk.room.network.status import Forwarding

_VERSION = 0
_ADDRESS, _MAP_TCP, _ANSWER = 0, 2, 128
_SUCCESS, _NETWORK_FAILURE = 0, 3
_HEADER = struct.Struct("!BBHI")  # Version, operation, result, the router's uptime.
_MAPPING = struct.Struct("!HHI")  # Inside port, outside port, seconds.
_ANSWER_SIZES = {_ADDRESS: 4, _MAP_TCP: _MAPPING.size}
_LARGEST_DATAGRAM = 1 << 16
# The RFC goes on doubling for two minutes, which no player would wait.
WAITS = (0.25, 0.5, 1.0, 2.0)


class NatPmpRouter:
    def __init__(self, uplink: Uplink) -> None:
        self._uplink = uplink

    async def outside_address(self) -> IPv4Address | None:
        result, body = await self._ask(_ADDRESS)
        if result == _NETWORK_FAILURE:
            return None
        if result != _SUCCESS:
            raise RouterError(Forwarding.REFUSED)
        return IPv4Address(body)

    async def forward(self, wanted: Lease) -> Lease:
        granted = await self._map(wanted)
        if not (granted.outside_port and granted.seconds):
            raise RouterError(Forwarding.REFUSED)
        return granted

    async def release(self, lease: Lease) -> None:
        await self._map(Lease(lease.inside_port, outside_port=0, seconds=0))

    async def _map(self, lease: Lease) -> Lease:
        mapping = _MAPPING.pack(lease.inside_port, lease.outside_port, lease.seconds)
        result, body = await self._ask(_MAP_TCP, bytes(2) + mapping)
        if result != _SUCCESS:
            raise RouterError(Forwarding.REFUSED)
        _, outside_port, seconds = _MAPPING.unpack(body)
        return Lease(lease.inside_port, outside_port, seconds)

    async def _ask(self, operation: int, body: bytes = b"") -> tuple[int, bytes]:
        try:
            with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as link:
                link.setblocking(False)
                link.bind((str(self._uplink.interface.ip), 0))
                link.connect(self._uplink.nat_pmp)  # So that it hears nobody but the router.
                for wait in WAITS:
                    link.send(bytes((_VERSION, operation)) + body)
                    with suppress(TimeoutError):
                        async with asyncio.timeout(wait):
                            return await _answer(link, operation)
        except OSError as error:
            if blocks_local_network(error):
                raise RouterError(Forwarding.BLOCKED) from error
        raise RouterError(Forwarding.NO_ANSWER)


async def _answer(link: socket.socket, operation: int) -> tuple[int, bytes]:
    while True:
        datagram = await asyncio.get_running_loop().sock_recv(link, _LARGEST_DATAGRAM)
        if answer := read_answer(operation, datagram):
            return answer


def read_answer(operation: int, datagram: bytes) -> tuple[int, bytes] | None:
    """The result code and the body, or None if this is no answer to that operation."""
    if len(datagram) < _HEADER.size:
        return None
    version, answered, result, _ = _HEADER.unpack_from(datagram)
    size = _ANSWER_SIZES[operation]
    body = datagram[_HEADER.size :][:size]
    whole = result != _SUCCESS or len(body) == size
    is_ours = (version, answered) == (_VERSION, _ANSWER + operation)
    return (result, body) if is_ours and whole else None
