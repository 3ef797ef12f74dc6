"""NAT-PMP (RFC 6886): two kinds of datagram, sent to the default gateway."""

import asyncio
import struct
from contextlib import closing
from ipaddress import IPv4Address

from caribbean_desk.room.network.gateway import Uplink
from caribbean_desk.room.network.macos import blocks_local_network
from caribbean_desk.room.network.router import Blocked, Lease, NoAnswer, RouterRefused

_VERSION = 0
_ADDRESS, _MAP_TCP, _ANSWER = 0, 2, 128
_SUCCESS, _NETWORK_FAILURE = 0, 3
_HEADER = struct.Struct("!BBHI")  # Version, operation, result, the router's uptime.
_MAPPING = struct.Struct("!HHI")  # Inside port, outside port, seconds.
_ANSWER_SIZES = {_ADDRESS: 4, _MAP_TCP: _MAPPING.size}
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
            raise RouterRefused
        return IPv4Address(body)

    async def forward(self, wanted: Lease) -> Lease:
        granted = await self._map(wanted)
        if not (granted.outside_port and granted.seconds):
            raise RouterRefused
        return granted

    async def release(self, lease: Lease) -> None:
        await self._map(Lease(lease.inside_port, outside_port=0, seconds=0))

    async def _map(self, lease: Lease) -> Lease:
        mapping = _MAPPING.pack(lease.inside_port, lease.outside_port, lease.seconds)
        result, body = await self._ask(_MAP_TCP, bytes(2) + mapping)
        if result != _SUCCESS:
            raise RouterRefused
        _, outside_port, seconds = _MAPPING.unpack(body)
        return Lease(lease.inside_port, outside_port, seconds)

    async def _ask(self, operation: int, body: bytes = b"") -> tuple[int, bytes]:
        listener = _Listener(operation)
        try:
            # Being connected, the socket hears nobody but the router.
            transport, _ = await asyncio.get_running_loop().create_datagram_endpoint(
                lambda: listener, (str(self._uplink.interface.ip), 0), self._uplink.nat_pmp
            )
            with closing(transport):
                for wait in WAITS:
                    transport.sendto(bytes((_VERSION, operation)) + body)
                    await asyncio.wait([listener.answer], timeout=wait)
                    if listener.answer.done():
                        return listener.answer.result()
        except OSError as error:
            listener.error_received(error)
        raise Blocked if listener.blocked else NoAnswer


def read_answer(operation: int, datagram: bytes) -> tuple[int, bytes] | None:
    """The result code and the body, or None if this is no answer to that operation."""
    if len(datagram) < _HEADER.size:
        return None
    version, answered, result, _ = _HEADER.unpack_from(datagram)
    size = _ANSWER_SIZES[operation]
    body = datagram[_HEADER.size :][:size]
    whole = result != _SUCCESS or len(body) == size
    return (
        (result, body) if (version, answered) == (_VERSION, _ANSWER + operation) and whole else None
    )


class _Listener(asyncio.DatagramProtocol):
    def __init__(self, operation: int) -> None:
        self.answer = asyncio.Future[tuple[int, bytes]]()
        self.blocked = False
        self._operation = operation

    def error_received(self, exc: Exception) -> None:
        self.blocked = blocks_local_network(exc)

    def datagram_received(self, data: bytes, addr: object) -> None:
        if not self.answer.done() and (answer := read_answer(self._operation, data)):
            self.answer.set_result(answer)
