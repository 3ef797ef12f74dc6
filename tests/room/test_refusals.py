"""Refusals and broken links, over real sockets."""

import asyncio
import errno
import socket
import sys
from contextlib import contextmanager, nullcontext, suppress
from types import SimpleNamespace

import aiohappyeyeballs
import pytest
from aiohttp import web
from msgspec.structs import replace

from caribbean_desk.play.game import Order
from caribbean_desk.play.seat import Link
from caribbean_desk.play.tasks import TaskSet
from caribbean_desk.room.guest import handshake
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.host.certificate import host_tls
from caribbean_desk.room.host.room import HostedRoom
from caribbean_desk.room.network import macos
from caribbean_desk.room.protocol.address import spell_address
from caribbean_desk.room.protocol.code import RoomCode, _check
from caribbean_desk.room.protocol.errors import JoinFailed, RoomError, Trouble
from caribbean_desk.room.protocol.features import FEATURES
from caribbean_desk.room.protocol.invite import Invite
from caribbean_desk.room.protocol.limits import LARGEST_FRAME, LIFETIME, LIMITS
from caribbean_desk.room.protocol.v2 import Resume
from caribbean_desk.storage.records.rooms import Place, RoomRecords
from engine.chips import STARTING_BALANCE
from engine.deal.actions import RAISE
from engine.session.commands import Lock, Post
from engine.session.policy import PAIR, shared
from engine.tables.table import CHARRON
from tests.room.world import LOOPBACK, POST, QUICK, hands, has_company, online, play_hand, until

PATIENT = replace(QUICK, heartbeat=600)
"""So that no heartbeat ends a connection that a test means something else to end."""


async def failure(lobby, invite):
    with pytest.raises(JoinFailed) as caught:
        await lobby.join(str(invite), "Cy")
    assert lobby.rooms() == []
    return caught.value


def code_in(room):
    return RoomCode(f"{room}2222222" + _check(f"{room}2222222"))


class Tap:
    """Stands between guest and host. It can swallow the host's data, or stop reading both."""

    def __init__(self):
        self.deaf, self.flowing, self.writers, self._pumps = False, asyncio.Event(), [], TaskSet()
        self.flowing.set()

    async def before(self, world, invite):
        async def accept(reader, writer):
            from_host, to_host = await asyncio.open_connection(*invite.addresses[0])
            self.writers += [writer, to_host]
            self._pumps.start(self._pump(reader, to_host, lambda: True))
            self._pumps.start(self._pump(from_host, writer, lambda: not self.deaf))

        server = await asyncio.start_server(
            lambda *ends: self._pumps.start(accept(*ends)), LOOPBACK
        )
        world.push_async_callback(self._pumps.close)
        world.callback(self.cut)
        world.callback(server.close)
        return Invite(invite.code, (server.sockets[0].getsockname(),))

    def cut(self):
        self.deaf = False
        while self.writers:
            self.writers.pop().close()

    async def _pump(self, source, sink, passes):
        with suppress(ConnectionError):  # An end may have given up while nothing flowed.
            while data := await source.read(1 << 16):
                await self.flowing.wait()
                if passes():
                    sink.write(data)


async def test_an_unknown_full_closed_or_expired_room_and_a_wrong_code_are_told_apart(world):
    host, _ = await world.pair()
    invite, cy = host.invite, world.window("cy")
    closed, expired = [await world.ana.host(CHARRON, "Ana", bind=LOOPBACK) for _ in range(2)]
    world.ana.forget(closed.key)
    for tried, reason in [
        (replace(invite, code=code_in("XXXX")), Trouble.UNKNOWN),
        (replace(invite, code=code_in(invite.code.room)), Trouble.WRONG_CODE),
        (invite, Trouble.FULL),
        (closed.invite, Trouble.CLOSED),
        (invite.code, Trouble.NOT_FOUND_NEARBY),
    ]:
        assert (await failure(cy, tried)).reason is reason
    world.now += LIFETIME
    assert (await failure(cy, expired.invite)).reason is Trouble.EXPIRED


async def test_another_version_is_told_so(world, monkeypatch):
    host = await world.host()
    monkeypatch.setattr(handshake, "VERSION", 2)
    failed = await failure(world.window("cy"), host.invite)
    assert failed.reason is Trouble.OTHER_VERSION


async def test_a_failed_join_ends_in_time_and_says_what_each_address_did(world):
    async def redirect(request):
        return web.Response(status=302, headers={"Location": f"https://{LOOPBACK}:1/"})

    runner = web.ServerRunner(web.Server(redirect))
    await runner.setup()
    world.push_async_callback(runner.cleanup)
    await web.TCPSite(runner, LOOPBACK, 0, ssl_context=host_tls(world.store("web"))[0]).start()
    silent = world.enter_context(socket.create_server((LOOPBACK, 0)))
    shut = world.enter_context(socket.socket())
    shut.bind((LOOPBACK, 0))
    code = RoomCode.random()
    addresses = (silent.getsockname(), shut.getsockname(), runner.addresses[0])
    failed = await failure(world.window("cy", replace(QUICK, join=1)), Invite(code, addresses))
    assert failed.reason is Trouble.UNREACHABLE
    assert list(failed.attempts.items()) == list(
        zip(
            map(spell_address, addresses),
            [Trouble.NO_ANSWER, Trouble.NOT_LISTENING, Trouble.NOT_A_HOST],
            strict=True,
        )
    )
    assert "cannot be reached" in str(failed) and str(code)[5:9] not in repr(failed)
    assert LIMITS.join < 15 and 1.5 * LIMITS.heartbeat + 2 < 15


async def test_dead_addresses_do_not_hold_up_a_live_one(world):
    host = await world.host()
    invite = host.invite
    silent = world.enter_context(socket.create_server((LOOPBACK, 0)))
    invite = Invite(invite.code, (silent.getsockname(), *invite.addresses))
    guest = await world.window("ben", replace(QUICK, dial=600, join=600)).join(str(invite), "Ben")
    await play_hand(host, guest)


async def test_a_host_with_another_certificate_is_never_sent_the_credential(world):
    host, guest = await world.pair()
    await world.ana.close()
    world.ana.store.database.write("DELETE FROM host_identity")
    host = world.window("ana").reopen(host.key)
    await until(lambda: guest.trouble is Trouble.CERTIFICATE_CHANGED)
    assert not has_company(host)


async def test_a_port_in_use_a_bad_address_and_too_many_rooms_open_no_room(world):
    await world.host(limits=replace(QUICK, rooms=1))
    taken = world.enter_context(socket.create_server((LOOPBACK, 0))).getsockname()[1]
    for options, reason in [
        ({"bind": LOOPBACK, "port": taken}, Trouble.PORT_IN_USE),
        ({"bind": "my desk"}, Trouble.CANNOT_LISTEN),
        ({"bind": LOOPBACK}, Trouble.TOO_MANY_ROOMS),
    ]:
        with pytest.raises(RoomError) as caught:
            await world.ana.host(CHARRON, "Ana", **options)
        assert caught.value.reason is reason
    assert len(world.ana.rooms()) == 1


@pytest.mark.parametrize("limit", ["connections", "strangers_per_address"])
async def test_past_its_limit_a_host_says_it_is_busy_until_idlers_are_dropped(world, limit):
    registry, server = await world.server("server", replace(QUICK, stranger_stay=0.7, **{limit: 1}))
    address = LOOPBACK, server.port
    invite, cy = (
        Invite(registry.open(CHARRON, PAIR, Place(*address)).code, (address,)),
        world.window("cy"),
    )
    idler = await WebSocketClient.dial(address, QUICK)
    world.push_async_callback(idler.close)
    assert (await failure(cy, invite)).reason is Trouble.BUSY
    with pytest.raises(RoomError):
        await idler.receive()
    assert (await cy.join(str(invite), "Cy")).link is Link.ONLINE


async def test_an_order_whose_answer_is_lost_is_sent_again_and_played_once(world):
    host, tap = await world.host(), Tap()
    invite = await tap.before(world, host.invite)
    guest = await world.window("ben").join(str(invite), "Ben")
    tap.deaf = True
    sending = asyncio.create_task(guest.send(POST))
    await until(lambda: host.view.others[0].bet)
    tap.cut()
    await sending
    assert guest.view.me.balance == STARTING_BALANCE - POST.bet.ante


async def test_a_move_that_the_host_is_slow_to_answer_shows_that_it_waits(world):
    host, tap = await world.host(), Tap()
    invite = await tap.before(world, host.invite)
    guest = await world.window("ben", replace(QUICK, patience=0.05)).join(str(invite), "Ben")
    tap.flowing.clear()
    sending = asyncio.create_task(guest.send(POST))
    await until(lambda: guest.presence.unanswered)
    tap.flowing.set()
    await sending
    assert not guest.presence.unanswered


async def test_a_join_whose_answer_is_lost_gets_its_seat_after_a_restart(world):
    host, tap, ben = await world.host(), Tap(), world.window("ben")
    invite = await tap.before(world, host.invite)
    stop = host.changed.listen(lambda: setattr(tap, "deaf", bool(host.presence.others)))
    joining = asyncio.create_task(ben.join(str(invite), "Ben"))
    await until(lambda: host.presence.others)
    await ben.close()
    await asyncio.wait([joining])
    stop()
    tap.cut()
    await play_hand(host, await world.window("ben").join(str(invite), "Ben"))


async def test_a_join_whose_answer_is_lost_also_gets_the_hands_played_for_it(world):
    world.ana = world.window("ana", replace(QUICK, sit_out_after=0.05))
    host = await world.ana.host(CHARRON, "Ana", LOOPBACK, 0, policy=shared(2, tournament=True))
    tap, ben = Tap(), world.window("ben")
    invite = await tap.before(world, host.invite)
    stop = host.changed.listen(lambda: setattr(tap, "deaf", bool(host.presence.others)))
    joining = asyncio.create_task(ben.join(str(invite), "Ben"))
    await until(lambda: host.presence.others)
    await ben.close()
    await asyncio.wait([joining])
    stop()
    tap.cut()
    await until(lambda: not has_company(host))
    for hand in (1, 2, 3):
        await host.send(Post(host.view.fixed_bet))
        await until(lambda: host.view.may_lock)
        await host.send(Lock(RAISE))
        await until(lambda hand=hand: host.view.hand > hand)
    await (ben := world.window("ben")).join(str(invite), "Ben")
    assert [hand.reveal.hand for hand in hands(ben)] == [1, 2, 3]


async def test_a_silent_link_is_noticed_at_both_ends_and_mends_by_itself(world):
    limits, tap = replace(QUICK, heartbeat=0.3), Tap()
    host = await world.host(limits=limits)
    invite = await tap.before(world, host.invite)
    guest = await world.window("ben", limits).join(str(invite), "Ben")
    tap.flowing.clear()
    await until(lambda: guest.link is Link.CONNECTING and not has_company(host))
    tap.flowing.set()
    await online(guest)
    await play_hand(host, guest)


async def seated_client(world, host, guest):
    guest.leave()
    (record,) = RoomRecords(world.ben.store.database).all_joined()
    client = await WebSocketClient.dial(record.addresses[0], PATIENT)
    world.push_async_callback(client.close)
    await client.send(Resume(1, host.invite.code.room, record.credential, FEATURES))
    await client.receive()
    return client


async def test_a_guest_that_stops_reading_is_dropped_and_the_room_goes_on(world, monkeypatch):
    def with_a_small_buffer(*address, create=socket.create_server, **options):
        listening = create(*address, **options)
        listening.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 8192)
        return listening

    monkeypatch.setattr(socket, "create_server", with_a_small_buffer)
    host, guest = await world.pair(limits=PATIENT)
    client = await seated_client(world, host, guest)
    client._websocket.get_extra_info("socket").setsockopt(
        socket.SOL_SOCKET, socket.SO_RCVBUF, 1 << 16
    )
    while has_company(host):
        world.ana._registry.rooms[host.invite.code.room].game.changed.emit()
        await asyncio.sleep(0)
    guest = world.ben.reopen(guest.key)
    await online(guest)
    await play_hand(host, guest)


async def test_a_huge_message_ends_the_connection_and_nothing_else(world):
    host, guest = await world.pair()
    client, before = await seated_client(world, host, guest), host.view
    with pytest.raises(RoomError):
        await client.send(Order("x" * 2 * LARGEST_FRAME, 1, 1, POST))
        await client.receive()
    await until(lambda: not has_company(host))
    assert host.view == before


async def test_a_guest_refuses_a_bad_view_and_keeps_the_last_good_one(world, monkeypatch):
    host, guest = await world.pair()
    good, state_for = guest.view, HostedRoom.state_for

    def lie(room, seat):
        return replace(state_for(room, seat), view=replace(good, hand=2**70))

    with monkeypatch.context() as patch:
        patch.setattr(HostedRoom, "state_for", lie)
        await host.send(POST)
        await until(lambda: guest.trouble is Trouble.BAD_ANSWER)
        assert guest.view == good
    await until(lambda: guest.view.others[0].bet)


async def test_macos_refusing_the_local_network_is_retried_and_then_named(world, monkeypatch):
    async def refused(*arguments, connect=aiohappyeyeballs.start_connection, **options):
        if refusals:
            raise OSError(refusals.pop(), "No route to host")
        return await connect(*arguments, **options)

    host = await world.host()
    monkeypatch.setattr(macos, "is_macos", lambda: True)
    monkeypatch.setitem(
        sys.modules, "appnope", SimpleNamespace(nope_scope=lambda reason: nullcontext())
    )
    monkeypatch.setattr(aiohappyeyeballs, "start_connection", refused)
    refusals = [errno.EHOSTUNREACH] * 1000
    failed = await failure(world.window("cy", replace(QUICK, join=0.3)), host.invite)
    assert failed.reason is Trouble.LOCAL_NETWORK_BLOCKED and "firewall" not in str(failed)
    del refusals[3:]
    assert (await world.window("ben").join(str(host.invite), "Ben")).link is Link.ONLINE


async def test_macos_is_kept_from_napping_only_while_in_a_room(world, monkeypatch):
    @contextmanager
    def nope_scope(reason):
        held.append(reason)
        yield
        held.pop()

    held = []
    monkeypatch.setattr(macos, "is_macos", lambda: True)
    monkeypatch.setitem(sys.modules, "appnope", SimpleNamespace(nope_scope=nope_scope))
    host, guest = await world.pair()
    assert len(held) == 2
    guest.leave()
    assert len(held) == 1
    world.ana.forget(host.key)
    assert held == []
