"""Meeting at a Magic Wormhole transit relay, which joins two connections that give one token.

The result is a plain socket to the other end, whether the relay was reached by TCP or WebSocket.
The room's own TLS runs through it, so a relay sees only addresses and ciphertext.
Importing this module is slow: see `lazy_imports`.
"""

import asyncio
import hashlib
import random
import secrets
import socket
import threading
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from functools import lru_cache
from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass

import aiohappyeyeballs
import aiohttp

from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.protocol.address import PublicHost, is_loopback
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.room.protocol.relays import Relay

# A relay pairs only different sides, so guests never meet each other.
HOST_SIDE, GUEST_SIDE = "0" * 16, "1" * 16

_SALT = b"caribbean-desk relay token 1"
_PAIRED = b"ok\n"
_NEXT_WAY_SECONDS = 1.0
"""A firewall drops a blocked port silently, so the next way is tried before the last has failed."""
_PROOF_SECONDS = 600
_PROXY_SECONDS = 4
_CHUNK = 1 << 16
_one_hash_at_a_time = threading.Lock()  # Each takes 32 MiB.


@lru_cache(maxsize=256)
def _token(characters: str) -> str:
    with _one_hash_at_a_time:
        key = hashlib.scrypt(characters.encode(), salt=_SALT, n=1 << 15, r=8, p=1, maxmem=1 << 26)
    return key[:32].hex()


async def token_for(code: RoomCode) -> str:
    """A slow hash of the whole code, so that a relay cannot work the code out from it."""
    return await asyncio.to_thread(_token, code.characters)


class BackOff:
    """Pauses a tenth of the time that a relay has been down: quick after a restart, then rare."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._down_since: float | None = None
        self.proved_until: dict[str, float] = {}
        """For each way that has been seen to reach the relay, by `time.monotonic()`."""

    @property
    def is_down(self) -> bool:
        return self._down_since is not None

    def succeeded(self) -> None:
        self._down_since = None

    def failed(self) -> float:
        """The seconds to pause. They vary, so that guests dropped together come back apart."""
        now, self.proved_until = time.monotonic(), {}
        self._down_since = self._down_since or now
        pause = max((now - self._down_since) / 10, 3 * self._limits.first_pause)
        return min(pause, self._limits.longest_relay_pause) * random.uniform(0.3, 1)


async def meet(
    relay: Relay,
    token: str,
    side: str,
    limits: Limits,
    tasks: TaskSet,
    back_off: BackOff,
    on_waiting: Callable[[], object],
) -> socket.socket:
    """Wait, without end, for the other side. Raises `RoomError`.

    `on_waiting` is called once one of the relay's ways is known to reach it. Until then each is
    tried in turn. A WebSocket is carried by a task in `tasks` until the socket is closed.
    """
    ways, link = list(relay.ways), None
    tries: list[asyncio.Task[socket.socket]] = []

    async def vouch_for(way: str) -> None:
        await asyncio.sleep(limits.relay_silence)
        # Only a relay would have accepted a WebSocket, but a firewall may accept a connection.
        if "://" not in way and back_off.proved_until.get(way, 0) < time.monotonic():
            async with asyncio.timeout(limits.relay_proof):
                await _meet_ourselves(way, tasks)
            back_off.proved_until[way] = time.monotonic() + _PROOF_SECONDS
        ways.clear()
        back_off.succeeded()
        on_waiting()

    async def wait_at(way: str) -> socket.socket:
        with ExitStack() as on_failure:
            async with asyncio.timeout(limits.dial):
                link = await _request(way, token, side, tasks, on_failure)
            async with asyncio.TaskGroup() as meanwhile:
                vouching = meanwhile.create_task(vouch_for(way))
                await _until_paired(link)
                vouching.cancel()
            on_failure.pop_all()
        return link

    try:
        while not link:
            if ways:
                tries.append(asyncio.create_task(wait_at(ways.pop(0))))
            if not (pending := [each for each in tries if not each.done()]):
                raise RoomError(Trouble.RELAY_DOWN)
            patience = _NEXT_WAY_SECONDS if ways else None
            await asyncio.wait(pending, timeout=patience, return_when=asyncio.FIRST_COMPLETED)
            link = next((t.result() for t in tries if t.done() and not t.exception()), None)
        return link
    finally:
        tasks.finish(_close_spares(tries, link))
        for each in tries:
            each.cancel()


async def _request(
    way: str, token: str, side: str, tasks: TaskSet, closing: ExitStack
) -> socket.socket:
    opening = _by_websocket(way, tasks) if "://" in way else _by_tcp(way)
    link = closing.enter_context(await opening)
    request = f"please relay {token} for side {side}\n"
    await asyncio.get_running_loop().sock_sendall(link, request.encode())
    return link


async def _until_paired(link: socket.socket) -> None:
    loop, rest = asyncio.get_running_loop(), _PAIRED
    while rest:  # Not a byte more, because TLS follows at once.
        more = await loop.sock_recv(link, len(rest))
        if not (more and rest.startswith(more)):
            raise ConnectionResetError
        rest = rest.removeprefix(more)


async def _meet_ourselves(way: str, tasks: TaskSet) -> None:
    """A relay says nothing until it has paired two sides, so this is the only way to hear it."""
    token = secrets.token_hex(32)
    with ExitStack() as closing:
        await _request(way, token, HOST_SIDE, tasks, closing)
        await _until_paired(await _request(way, token, GUEST_SIDE, tasks, closing))


async def _close_spares(tries: list[asyncio.Task[socket.socket]], kept: object) -> None:
    for result in await asyncio.gather(*tries, return_exceptions=True):
        if isinstance(result, socket.socket) and result is not kept:
            result.close()


async def _by_tcp(address: str) -> socket.socket:
    place, loop = PublicHost.parse(address), asyncio.get_running_loop()
    found = await loop.getaddrinfo(place.host, place.port, type=socket.SOCK_STREAM)
    link = await aiohappyeyeballs.start_connection(found, happy_eyeballs_delay=0.25)
    link.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return link


async def _by_websocket(url: str, tasks: TaskSet) -> socket.socket:
    async with AsyncExitStack() as stack:
        websocket = None
        if proxy := await asyncio.to_thread(_proxy_for, url):
            with suppress(Exception):  # Whatever is wrong with the proxy, the direct way is left.
                async with asyncio.timeout(_PROXY_SECONDS):
                    websocket = await _open_websocket(url, proxy, stack)
        websocket = websocket or await _open_websocket(url, None, stack)
        stack.push_async_callback(websocket.close)
        ours, theirs = socket.socketpair()
        for end in ours, theirs:
            end.setblocking(False)
        stack.enter_context(ours)
        held = stack.pop_all()
    # Closed by a callback, because a task that is cancelled before it starts runs no `finally`.
    carrying = tasks.start(_carry(websocket, ours))
    carrying.add_done_callback(lambda _: tasks.finish(held.aclose()))
    return theirs


async def _open_websocket(
    url: str, proxy: str | None, closing: AsyncExitStack
) -> aiohttp.ClientWebSocketResponse:
    tunnel = None
    if proxy and url.startswith("ws:"):  # aiohttp would send GET, where RFC 6455 wants CONNECT.
        from aiohttp_socks import ProxyConnector

        tunnel, proxy = ProxyConnector.from_url(proxy), None
    session = aiohttp.ClientSession(connector=tunnel, middlewares=[upgrade_only])
    await closing.enter_async_context(session)
    # Its certificate is not checked: a relay is trusted with nothing, by TCP or otherwise.
    return await session.ws_connect(
        url, ssl=False, proxy=proxy, timeout=aiohttp.ClientWSTimeout(ws_close=0.1)
    )


def _proxy_for(url: str) -> str | None:
    """The system's. aiohttp's `trust_env` would look for one named `wss`, which no system has."""
    place = urlsplit(url)
    proxy, host = getproxies().get(place.scheme.replace("ws", "http")), place.hostname or ""
    if not proxy or is_loopback(host) or proxy_bypass(host):
        return None
    proxy = proxy if "://" in proxy else f"http://{proxy}"
    return proxy if proxy.startswith("http") else None


async def _carry(websocket: aiohttp.ClientWebSocketResponse, end: socket.socket) -> None:
    """Copy bytes both ways until either end closes."""
    loop = asyncio.get_running_loop()

    async def outward() -> None:
        while data := await loop.sock_recv(end, _CHUNK):
            await websocket.send_bytes(data)
        raise ConnectionResetError

    async def inward() -> None:
        while (frame := await websocket.receive()).type is aiohttp.WSMsgType.BINARY:
            await loop.sock_sendall(end, frame.data)
        raise ConnectionResetError

    try:
        async with asyncio.TaskGroup() as both:
            both.create_task(outward())
            both.create_task(inward())
    except* (OSError, aiohttp.ClientError):
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)


async def upgrade_only(
    request: aiohttp.ClientRequest, send: aiohttp.ClientHandlerType
) -> aiohttp.ClientResponse:
    """A redirection must not lead to an address that nobody gave us."""
    response = await send(request)
    if response.status != 101:
        response.close()
        raise RoomError(Trouble.NOT_A_HOST)
    return response
