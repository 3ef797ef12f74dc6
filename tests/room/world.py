"""Windows and servers on loopback, with a clock that the test sets."""

import asyncio
import gc
from contextlib import AsyncExitStack, closing, suppress
from unittest import mock

from caribbean_desk.play.game import shuffled_deck
from caribbean_desk.play.seat import Link
from caribbean_desk.room.host.registry import Registry
from caribbean_desk.room.host.websocket_server import RoomServer
from caribbean_desk.room.lobby import Lobby
from caribbean_desk.room.protocol.limits import Limits
from caribbean_desk.storage.data_folder.store import Store
from caribbean_desk.storage.errors import Obstacle, Unavailable
from caribbean_desk.storage.records.rooms import HostKind
from engine.deal.actions import RAISE
from engine.session.commands import Lock, Post
from engine.tables.table import CHARRON, Bet

LOOPBACK = "127.0.0.1"
QUICK = Limits(
    first_pause=0.01, longest_pause=0.05, head_start=0.05, relay_silence=0.05, seat_retry=0.05
)
POST = Post(Bet(1000))


class World(AsyncExitStack):
    def __init__(self, folder):
        super().__init__()
        self.folder = folder
        self.now = 1_800_000_000.0
        self.announced = []
        self._errors = []

    async def __aenter__(self):
        asyncio.get_running_loop().set_exception_handler(
            lambda _, error: self._errors.append(error)
        )
        return self

    async def __aexit__(self, *failure):
        await super().__aexit__(*failure)
        gc.collect(1)
        assert not self._errors
        assert asyncio.all_tasks() == {asyncio.current_task()}

    def clock(self):
        return self.now

    async def find(self, room):
        for address in self.announced:
            yield address

    def store(self, computer):
        store = Store(self.folder / computer)
        self.callback(store.close)
        return store

    def window(self, computer, limits=QUICK, shuffle=shuffled_deck, **options):
        store = self.store(computer)
        lobby = Lobby(store, self.clock, shuffle, limits, self.find, **options)
        lobby.store = store
        self.push_async_callback(lobby.close)
        return lobby

    async def server(self, computer, limits=QUICK):
        registry = Registry(self.store(computer), HostKind.SERVER, self.clock, limits=limits)
        self.callback(registry.close)
        registry.resume()
        server = await RoomServer.listen(registry, LOOPBACK, [0])
        self.push_async_callback(server.close)
        return registry, server

    async def host(self, computer="ana", **options):
        self.ana = self.window(computer, **options)
        return await self.ana.host(CHARRON, "Ana", bind=LOOPBACK, port=0)

    async def pair(self, guest_computer="ben", **options):
        host = await self.host(**options)
        self.ben = self.window(guest_computer, **options)
        return host, await self.ben.join(str(host.invite), "Ben")


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.002)


async def online(seat):
    await until(lambda: seat.link is Link.ONLINE)


async def deal(*seats):
    await asyncio.gather(*(seat.send(POST) for seat in seats))
    await until(lambda: all(seat.view.may_lock for seat in seats))


async def play_hand(*seats):
    await deal(*seats)
    await asyncio.gather(*(seat.send(Lock(RAISE)) for seat in seats))
    await until(lambda: all(seat.view.may_post for seat in seats))


def hands(lobby):
    return list(lobby.store.history.hands())


def has_company(seat):
    return any(each.is_connected for each in seat.presence.others)


def unable_to_save(store):
    full = Unavailable(store.database.path, Obstacle.FULL)
    return mock.patch.object(store.database, "write", side_effect=full)


async def fake_relay(world, answer=b"", hang_up=False):
    """Returns its address, and for each connection the request and whether it is still open."""
    calls = []

    async def serve(reader, writer):
        with closing(writer), suppress(ConnectionError):
            calls.append(call := [await reader.readline(), True])
            writer.write(answer)
            if not hang_up:
                await reader.read()
            call[1] = False

    server = await asyncio.start_server(serve, LOOPBACK)
    world.push_async_callback(asyncio.sleep, 0.05)
    world.callback(server.close)
    return f"{LOOPBACK}:{server.sockets[0].getsockname()[1]}", calls
