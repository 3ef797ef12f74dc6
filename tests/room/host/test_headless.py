import asyncio
import socket
from contextlib import AsyncExitStack, asynccontextmanager

import pytest
from msgspec.structs import replace

from benchmarks.servers import ScriptedPlayer
from caribbean_desk.play.game import Order
from caribbean_desk.room.host import headless
from caribbean_desk.room.host.headless import HeadlessServer, Plan
from caribbean_desk.room.host.registry import Registry
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.network.status import Forwarding
from caribbean_desk.room.protocol.errors import RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.limits import LIFETIME, LIMITS
from caribbean_desk.storage.errors import Obstacle, Unavailable
from caribbean_desk.storage.records.rooms import HostKind
from engine.session.commands import End, Rematch
from engine.session.view import Phase
from engine.tables.table import CHARRON, CLASSIC
from tests.room.network.reachable import until
from tests.room.world import deal


class Server:
    def __init__(self, registry):
        self.registry = registry
        self.invites = asyncio.Queue()
        self.hindrances = asyncio.Queue()

    async def invite(self):
        return await self.invites.get()

    def room(self, invite):
        return self.registry.rooms[invite.code.room]

    def command(self, invite, seat, command):
        room = self.room(invite)
        room.carry_out(seat, Order.on(room.game.view(seat), command))

    def play_out(self, invite):
        for name in "AB":
            self.room(invite).door.admit(name, name.encode() * 32, FEATURES)
        self.command(invite, 0, End())


@asynccontextmanager
async def running(store, registry=None, **plan):
    server = Server(registry or Registry(store, HostKind.SERVER))
    it = HeadlessServer(server.registry, Plan(**{"bind": "127.0.0.1", "port": 0} | plan))
    it.invited.listen(lambda room, invite: server.invites.put_nowait(invite))
    it.cannot_open_room.listen(server.hindrances.put_nowait)
    async with asyncio.timeout(20), asyncio.TaskGroup() as tasks:
        task = tasks.create_task(it.run())
        yield server
        task.cancel()


def test_an_invite_seats_two_players_and_no_third(store):
    async def scenario():
        async with running(store, table=CLASSIC) as server, AsyncExitStack() as clients:
            invite = await server.invite()
            for seat in range(2):
                player = await ScriptedPlayer.join(invite)
                clients.push_async_callback(player.client.close)
                assert (player.state.view.seat, player.state.view.table) == (seat, CLASSIC)
            assert player.state.view.phase is Phase.BETTING
            with pytest.raises(RoomError) as refusal:
                await ScriptedPlayer.join(invite)
            assert refusal.value.reason is Trouble.FULL

    asyncio.run(scenario())


def test_a_restart_prints_the_same_invites_and_adds_only_what_is_missing(store):
    async def scenario():
        async with running(store, rooms=2) as server:
            before = [await server.invite(), await server.invite()]
        async with running(store, rooms=3) as server:
            assert [await server.invite(), await server.invite()] == before
            assert len(server.registry.rooms) == 3
        async with running(store, rooms=1) as server:
            await server.invite()
            assert len(server.registry.rooms) == 3

    asyncio.run(scenario())


def test_when_its_port_has_been_taken_a_room_gets_a_fresh_invite(store):
    async def scenario():
        async with running(store) as server:
            before = await server.invite()
        with socket.create_server(before.addresses[0]):
            async with running(store) as server:
                after = await server.invite()
        assert after.code == before.code
        assert after.addresses != before.addresses
        async with running(store) as server:
            assert await server.invite() == after

    asyncio.run(scenario())


def test_a_new_table_replaces_only_the_rooms_that_nobody_has_joined(store):
    async def scenario():
        async with running(store, rooms=2) as server:
            joined = await server.invite()
            server.room(joined).door.admit("A", bytes(32), FEATURES)
        for table in CLASSIC, None:
            async with running(store, rooms=2, table=table) as server:
                invites = [await server.invite(), await server.invite()]
                assert invites[0] == joined
                tables = [server.room(each).game.session.table for each in invites]
                assert tables == [CHARRON, CLASSIC]

    asyncio.run(scenario())


def test_an_ended_room_is_replaced_and_can_still_have_its_rematch(store):
    async def scenario():
        async with running(store) as server:
            first = await server.invite()
            server.play_out(first)
            assert (await server.invite()).code != first.code
            for seat in range(2):
                server.command(first, seat, Rematch())
            server.command(first, 0, End())
            await asyncio.sleep(0.05)
            assert (len(server.registry.rooms), server.invites.qsize()) == (2, 0)

    asyncio.run(scenario())


async def test_a_room_forgotten_in_mid_hand_does_not_jam_a_server_that_is_reached_by_relay(
    world, relay
):
    async with running(world.store("server"), relays=(relay.tcp,)) as server:
        code, lobbies = (await server.invite()).code, [world.window(name) for name in "AB"]
        seats = [await each.join(str(code), "", relays=(relay.tcp,)) for each in lobbies]
        await deal(*seats)
        for lobby, seat in zip(lobbies, seats, strict=True):
            lobby.forget(seat.key)
        assert (await server.invite()).code != code


def test_at_the_limit_the_room_that_ended_longest_ago_makes_way(store):
    async def scenario():
        registry = Registry(store, HostKind.SERVER, limits=replace(LIMITS, rooms=3))
        async with running(store, registry) as server:
            invites = [await server.invite()]
            for _ in range(4):
                server.play_out(invites[-1])
                invites.append(await server.invite())
            assert list(registry.rooms) == [each.code.room for each in invites[-3:]]

    asyncio.run(scenario())


def test_closed_and_expired_rooms_are_replaced(store):
    async def scenario():
        now = 0
        registry = Registry(store, HostKind.SERVER, clock=lambda: now)
        async with running(store, registry) as server:
            server.room(await server.invite()).life.close()
            await server.invite()
            now += LIFETIME
            registry.sweep()
            last = await server.invite()
            assert list(registry.rooms) == [last.code.room]

    asyncio.run(scenario())


def test_a_full_disk_only_puts_off_the_replacement(store, monkeypatch):
    def full(*_, **__):
        raise Unavailable(store.database.path, Obstacle.FULL)

    async def scenario():
        async with running(store) as server:
            first = await server.invite()
            with monkeypatch.context() as disk:
                disk.setattr(server.registry, "open", full)
                server.play_out(first)
                assert "the disk is full" in str(await server.hindrances.get())
            assert (await server.invite()).code != first.code

    monkeypatch.setattr(headless, "RETRY_SECONDS", 0.02)
    asyncio.run(scenario())


def test_invites_wait_for_the_router_and_follow_its_address(store, monkeypatch):
    class BehindRouter(Reachability):
        def update(self, *_, **__):
            if not made:
                made.append(self)
                self.says(forwarding=Forwarding.ASKING)

        def says(self, **facts):
            self.status = replace(self.status, **facts)
            self.changed.emit()

    async def scenario():
        async with running(store) as server:
            await until(lambda: made)
            assert server.invites.empty()
            for outside in ("example.org", 1), ("example.org", 2):
                made[0].says(forwarding=Forwarding.OPEN, outside=outside)
                assert (await server.invite()).addresses == (outside,)

    made = []
    monkeypatch.setattr(headless, "Reachability", BehindRouter)
    asyncio.run(scenario())


def test_a_server_keeps_one_club_open_under_one_code_and_only_when_asked(store):
    async def scenario():
        async with running(store, club="Tuesdays") as server:
            first = await server.invite()
            room = server.room(first)
            room.door.admit("Ben", b"b" * 32, FEATURES)
            with pytest.raises(RoomError) as refusal:
                room.door.admit("Cy", b"c" * 32, FEATURES)
            assert refusal.value.reason is Trouble.NOT_A_MEMBER
            server.command(first, 0, End())
            await until(lambda: server.registry.rooms.get(first.code.room) not in (None, room))
            assert server.room(first).door.readmit(b"b" * 32, FEATURES) == 0
        async with running(store) as server:
            assert (await server.invite()).code != first.code
            assert first.code.room not in server.registry.rooms
        async with running(store, club="TUESDAYS") as server:
            assert first in [await server.invite(), await server.invite()]

    asyncio.run(scenario())
