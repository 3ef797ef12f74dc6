"""The guest's end of one connection."""

import asyncio
import hashlib
import socket
import ssl
from functools import cache

import aiohttp

from caribbean_desk.room.protocol.address import Endpoint, spell_address
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import LARGEST_FRAME, Limits
from caribbean_desk.room.protocol.messages import GuestMessage, HostMessage
from caribbean_desk.room.protocol.v1 import PATH, Denied
from caribbean_desk.room.protocol.v1_converter import read_from_host, write


class WebSocketClient:
    """Its methods fail only with `RoomError`."""

    def __init__(
        self,
        address: Endpoint,
        session: aiohttp.ClientSession,
        websocket: aiohttp.ClientWebSocketResponse,
    ) -> None:
        tls = websocket.get_extra_info("ssl_object")
        certificate = tls.getpeercert(binary_form=True) if tls else None
        self.address = address
        self.fingerprint = hashlib.sha256(certificate).digest() if certificate else b""
        self._session = session
        self._websocket = websocket

    @staticmethod
    async def dial(address: Endpoint, limits: Limits) -> "WebSocketClient":
        """Nothing secret is sent yet: it is for the caller to judge the fingerprint."""
        session = aiohttp.ClientSession(middlewares=[_upgrade_or_nothing])
        try:
            async with asyncio.timeout(limits.dial):
                websocket = await session.ws_connect(
                    f"wss://{spell_address(address)}{PATH}",
                    ssl=_tls(),
                    heartbeat=limits.heartbeat,
                    max_msg_size=LARGEST_FRAME,
                    timeout=aiohttp.ClientWSTimeout(ws_close=1),
                )
        except BaseException as error:
            await session.close()
            if isinstance(error, aiohttp.ClientError | OSError | ValueError):
                raise RoomError(_diagnosis(error)) from None
            raise
        client = WebSocketClient(address, session, websocket)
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
        """The next message, unless it is a denial."""
        try:
            frame = await self._websocket.receive()
        except (aiohttp.ClientError, OSError):
            raise RoomError(Trouble.CUT) from None
        if frame.type is not aiohttp.WSMsgType.TEXT:
            garbled = isinstance(frame.data, bytes | aiohttp.WebSocketError)
            raise RoomError(Trouble.BAD_ANSWER if garbled else Trouble.CUT)
        message = read_from_host(frame.data.encode())
        if isinstance(message, Denied):
            raise RoomError(message.reason)
        return message

    async def close(self) -> None:
        """At once. A polite goodbye would wait on a host that may be gone."""
        try:
            await self._session.close()
        finally:
            await self._websocket.close()


@cache
def _tls() -> ssl.SSLContext:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE  # No authority vouches for a host. The room code does.
    return context


async def _upgrade_or_nothing(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A redirection must not send the guest to an address that nobody gave it."""
    response = await send(request)
    if response.status != 101:
        response.close()
        raise RoomError(Trouble.NOT_A_HOST)
    return response


def _diagnosis(error: Exception) -> Trouble:
    match error.os_error if isinstance(error, aiohttp.ClientConnectorError) else error:
        case TimeoutError():
            return Trouble.NO_ANSWER
        case socket.gaierror() | ValueError():
            return Trouble.NO_SUCH_NAME
        case ConnectionRefusedError():
            return Trouble.NOT_LISTENING
        case ssl.SSLError() | aiohttp.ClientResponseError():
            return Trouble.NOT_A_HOST
        case ConnectionError() | aiohttp.ClientError():
            return Trouble.CUT
    return Trouble.NO_ROUTE
