"""Listening for guests: WebSockets over TLS, within limits. See `connection` for the rest."""

import asyncio
import errno
import logging
import socket
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from aiohttp import WSMsgType, web
from aiohttp.http import HttpProcessingError

from caribbean_desk.room.host.certificate import host_tls
from caribbean_desk.room.host.connection import Connection, ConnectionStage
from caribbean_desk.room.host.registry import Registry
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LARGEST_FRAME, Limits
from caribbean_desk.room.protocol.v2 import PATH
from caribbean_desk.storage.records.rooms import HostKind

# Closing a socket can lose what was last sent on it, so the guest has a moment to close first.
_LINGER = 1
_FAREWELL = 0.2
_SPARE_CONNECTIONS = 32
"""Accepted past a limit, only to be told that the host is busy."""
_BACKLOG = 512

# Whatever scans the port would otherwise fill the log with bad requests.
_http_log = logging.getLogger(f"{__name__}.http")
_http_log.addFilter(lambda record: not _is_bad_request(record))


def _is_bad_request(record: logging.LogRecord) -> bool:
    return isinstance(record.exc_info and record.exc_info[1], HttpProcessingError | OSError)


class _Socket:
    def __init__(self, transport: asyncio.Transport, limits: Limits) -> None:
        self.address: str = (transport.get_extra_info("peername") or [""])[0]
        self.is_stranger = True
        self.is_welcome = True
        self._transport = transport
        self._outbox = asyncio.Queue[tuple[str, ...]](limits.unread)
        self._deadline = asyncio.get_running_loop().call_later(limits.stranger_stay, self.cut)

    def send(self, *texts: str) -> None:
        try:
            self._outbox.put_nowait(texts)
        except asyncio.QueueFull:
            self.cut()

    async def deliver(self, websocket: web.WebSocketResponse) -> None:
        with suppress(OSError):
            while True:
                for text in await self._outbox.get():
                    await websocket.send_str(text)

    def stay(self) -> None:
        self.is_stranger = False
        self._deadline.cancel()

    def hang_up(self) -> None:
        self._deadline.cancel()
        self._deadline = asyncio.get_running_loop().call_later(_LINGER, self.cut)

    def cut(self) -> None:
        self._deadline.cancel()
        # A transport that has been closed twice no longer has anything to abort.
        with suppress(AttributeError):
            self._transport.abort()


class RoomServer(web.Server):
    """Serves a registry's rooms on one port."""

    def __init__(self, registry: Registry, bind: str | None) -> None:
        super().__init__(self._handle, access_log=None, logger=_http_log)
        self.port = 0
        self._registry = registry
        self._limits = registry.limits
        self._bind = bind
        context, self._fingerprint = host_tls(registry.store)
        self._tls: dict[str, Any] = {
            "ssl": context,
            "ssl_handshake_timeout": registry.limits.dial,
            "ssl_shutdown_timeout": _LINGER,
        }
        self._open: dict[web.RequestHandler, _Socket] = {}
        self._listener: asyncio.Server | None = None

    @staticmethod
    async def listen(registry: Registry, bind: str | None, ports: Iterable[int]) -> "RoomServer":
        """Listen on the first of the ports that is free; 0 is any. Raises `RoomError`."""
        server, listening = RoomServer(registry, bind), _bound(bind, ports)
        server.port = listening.getsockname()[1]
        server._listener = await asyncio.get_running_loop().create_server(
            server, sock=listening, backlog=_BACKLOG, start_serving=False, **server._tls
        )
        try:
            await server._listener.start_serving()
        except BaseException:
            server._listener.close()
            raise
        return server

    async def accept(self, link: socket.socket) -> None:
        """Serve a guest whom a relay has brought."""
        with suppress(OSError):  # A guest that races several routes abandons all but one.
            await asyncio.get_running_loop().connect_accepted_socket(self, link, **self._tls)

    async def close(self) -> None:
        listener, self._listener = self._listener, None
        if listener:
            listener.close()
        # Guests who have been told that the host is quitting hang up, if given a moment.
        with suppress(TimeoutError):
            async with asyncio.timeout(_FAREWELL):
                while any(not peer.is_stranger for peer in self._open.values()):
                    await asyncio.sleep(0.005)
        for peer in self._open.values():
            peer.cut()
        await self.shutdown(_LINGER)
        await asyncio.sleep(0)  # The sockets close on the loop's next turn.

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        peer = self._open[handler] = _Socket(transport, self._limits)
        strangers = [each.address for each in self._open.values() if each.is_stranger]
        excess = max(
            len(self._open) - self._limits.connections,
            strangers.count(peer.address) - self._limits.strangers_per_address,
        )
        peer.is_welcome = excess <= 0
        if excess > _SPARE_CONNECTIONS or not self._listener:
            peer.cut()

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        if peer := self._open.pop(handler, None):
            peer.cut()

    def _find(self, name: str) -> HostedRoom:
        room = self._registry.find(name)
        # A window's room that was kept to one address must not be reached through another.
        if room.record.keeper is HostKind.WINDOW and room.record.place.bind != self._bind:
            raise RoomError(Trouble.NOT_SERVED)
        return room

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        peer = self._open.get(request.protocol)
        websocket = web.WebSocketResponse(
            timeout=_LINGER,
            heartbeat=self._limits.heartbeat,
            compress=False,
            max_msg_size=LARGEST_FRAME,
        )
        if not peer or request.path != PATH or not websocket.can_prepare(request):
            return web.Response(status=404, text="To join a room, use Caribbean Desk.\n")
        await websocket.prepare(request)
        connection = Connection(peer, self._find, self._fingerprint, self._limits)
        delivery = asyncio.create_task(peer.deliver(websocket))
        try:
            if not peer.is_welcome:
                connection.disconnect(Trouble.BUSY)
            with suppress(OSError):
                await self._converse(websocket, peer, connection)
        finally:
            delivery.cancel()
            connection.disconnect()
            peer.cut()
        return websocket

    async def _converse(
        self, websocket: web.WebSocketResponse, peer: _Socket, connection: Connection
    ) -> None:
        async for frame in websocket:
            if frame.type is WSMsgType.ERROR:
                return
            connection.receive(frame.data.encode() if frame.type is WSMsgType.TEXT else frame.data)
            if connection.stage is ConnectionStage.SEATED:
                peer.stay()
            await asyncio.sleep(0)  # A flood from one guest must not keep the others waiting.


def _bound(bind: str | None, ports: Iterable[int]) -> socket.socket:
    everywhere = bind is None and socket.has_dualstack_ipv6()
    family = socket.AF_INET6 if everywhere or ":" in (bind or "") else socket.AF_INET
    failure = RoomError(Trouble.CANNOT_LISTEN)
    for port in ports:
        try:
            address = bind or "", port
            return socket.create_server(address, family=family, dualstack_ipv6=everywhere)
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                failure = RoomError(Trouble.PORT_IN_USE, f"port {port}")
            else:
                failure = RoomError(Trouble.CANNOT_LISTEN, error.strerror or "")
    raise failure
