"""The guest's end of one connection."""

import asyncio
import hashlib
import socket
import ssl
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from typing import Any

import aiohttp
from aiohttp.client_proto import ResponseHandler

from caribbean_desk.room.network.macos import blocks_local_network
from caribbean_desk.room.network.relay import upgrade_only
from caribbean_desk.room.protocol.address import spell_address
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LARGEST_FRAME, Limits
from caribbean_desk.room.protocol.messages import Denied, GuestMessage, HostMessage, Missed, Unknown
from caribbean_desk.room.protocol.relays import Relay, Route
from caribbean_desk.room.protocol.v2 import PATH, Bye
from caribbean_desk.room.protocol.wire import read_from_host, write
from engine.session.view import View

_FAREWELL_SECONDS = 0.2


@dataclass(eq=False)
class WebSocketClient:
    """Its methods fail only with `RoomError`."""

    route: Route
    _session: aiohttp.ClientSession
    _websocket: aiohttp.ClientWebSocketResponse

    def __post_init__(self) -> None:
        tls = self._websocket.get_extra_info("ssl_object")
        certificate = tls.getpeercert(binary_form=True) if tls else None
        self.fingerprint = hashlib.sha256(certificate).digest() if certificate else b""
        self.on_missed: Callable[[View], object] = lambda view: None
        """Given each earlier hand that the host sends, even if it then turns the seat away."""

    @staticmethod
    async def dial(
        route: Route, limits: Limits, link: socket.socket | None = None
    ) -> "WebSocketClient":
        """Nothing secret is sent yet: it is for the caller to judge the fingerprint.

        For a relay, `link` is the socket that it has paired.
        """
        address = "relay" if isinstance(route, Relay) else spell_address(route)
        paired = _PairedConnector(link) if link else None
        session = aiohttp.ClientSession(connector=paired, middlewares=[upgrade_only])
        try:
            async with asyncio.timeout(limits.relay_tls if link else limits.dial):
                websocket = await session.ws_connect(
                    f"wss://{address}{PATH}",
                    ssl=_tls(),
                    heartbeat=limits.heartbeat,
                    max_msg_size=LARGEST_FRAME,
                    timeout=aiohttp.ClientWSTimeout(ws_close=1),
                )
        except BaseException as error:
            if paired and paired.unused:
                paired.unused.close()
            await session.close()
            if isinstance(error, aiohttp.ClientError | OSError | ValueError):
                raise RoomError(_diagnosis(error)) from None
            raise
        client = WebSocketClient(route, session, websocket)
        if not client.fingerprint:  # The host has hung up already.
            await client.close()
            raise RoomError(Trouble.CUT)
        return client

    async def send(self, message: GuestMessage) -> None:
        try:
            await self._websocket.send_str(write(message))
        except (aiohttp.ClientError, OSError):
            raise RoomError(Trouble.CUT) from None

    async def receive(self) -> HostMessage:
        """The next message, unless it is a denial. Those of a later version are passed over."""
        while True:
            match message := await self._read():
                case Denied(reason, in_hand):
                    raise RoomError(Trouble.HAND_UNFINISHED if in_hand else reason)
                case Missed(view):
                    self.on_missed(view)
                case _ if not isinstance(message, Unknown):
                    return message

    async def quit(self) -> None:
        """Close, having told the host that this is on purpose."""
        try:
            with suppress(RoomError, TimeoutError):
                async with asyncio.timeout(_FAREWELL_SECONDS):
                    await self.send(Bye())
                    await asyncio.sleep(0.01)  # For a relay's WebSocket to carry it.
        finally:
            await self.close()

    async def _read(self) -> HostMessage | Unknown:
        try:
            frame = await self._websocket.receive()
        except (aiohttp.ClientError, OSError):
            raise RoomError(Trouble.CUT) from None
        if frame.type is not aiohttp.WSMsgType.TEXT:
            garbled = isinstance(frame.data, bytes | aiohttp.WebSocketError)
            raise RoomError(Trouble.BAD_ANSWER if garbled else Trouble.CUT)
        return read_from_host(frame.data.encode())

    async def close(self) -> None:
        """At once. A polite goodbye would wait on a host that may be gone."""
        try:
            await self._session.close()
        finally:
            await self._websocket.close()


class _PairedConnector(aiohttp.BaseConnector):
    """Gives aiohttp a socket that is already connected."""

    def __init__(self, link: socket.socket) -> None:
        super().__init__()
        self.unused: socket.socket | None = link
        """Once a transport has the socket, nothing else may close it."""

    async def _create_connection(self, *arguments: Any, **options: Any) -> ResponseHandler:
        link, self.unused = self.unused, None
        if not link:  # aiohttp tries again after a cut.
            raise ConnectionResetError
        _, handler = await self._loop.create_connection(
            self._factory, sock=link, ssl=_tls(), server_hostname=""
        )
        return handler


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # No authority vouches for a host. The room code does.
    return context


def _diagnosis(error: Exception) -> Trouble:
    match error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error:
        case TimeoutError():
            return Trouble.NO_ANSWER
        case socket.gaierror() | ValueError():
            return Trouble.NO_SUCH_NAME
        case OSError() as cause if blocks_local_network(cause):
            return Trouble.LOCAL_NETWORK_BLOCKED
        case ConnectionRefusedError():
            return Trouble.NOT_LISTENING
        case ssl.SSLError() | aiohttp.ClientResponseError():
            return Trouble.NOT_A_HOST
        case ConnectionError() | aiohttp.ClientError():
            return Trouble.CUT
    return Trouble.NO_ROUTE
