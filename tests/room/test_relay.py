"""Meeting through the real relay program, on loopback. No guest here is given a direct address."""

import asyncio
import hashlib
import socket
import time
from contextlib import closing, suppress

import pytest
from msgspec.structs import replace

from caribbean_desk.play.seat import Link
from caribbean_desk.room.guest.websocket_client import WebSocketClient
from caribbean_desk.room.network import addresses
from caribbean_desk.room.network import relay as relay_client
from caribbean_desk.room.network.relay import BackOff, token_for
from caribbean_desk.room.network.status import Reach, RelayState
from caribbean_desk.room.protocol.code import RoomCode
from caribbean_desk.room.protocol.errors import JoinFailed, Trouble
from caribbean_desk.room.protocol.limits import LIFETIME, LIMITS
from caribbean_desk.room.protocol.relays import PUBLIC, PUBLIC_RELAYS_VARIABLE, Relay
from caribbean_desk.storage.records.rooms import RELAYS, RoomRecords
from engine.deal.actions import RAISE
from engine.session.commands import Lock
from engine.tables.table import CHARRON
from tests.room.world import (
    LOOPBACK,
    QUICK,
    deal,
    fake_relay,
    hands,
    has_company,
    online,
    play_hand,
    until,
)
from tools.faults.relay import LoopbackRelay

DEAD = f"{LOOPBACK}:1"
HURRIED = replace(QUICK, join=1)


async def hosted(world, *relays, limits=QUICK):
    world.ana = world.window("ana", limits)
    return await world.ana.host(CHARRON, "Ana", bind=LOOPBACK, port=0, relays=relays)


def joining(world, host, *relays, computer="ben", limits=QUICK):
    world.ben = world.window(computer, limits)
    return world.ben.join(str(host.invite.code), "Ben", relays=relays)


@pytest.mark.parametrize(
    ("hosts", "guests"), [("tcp", "tcp"), ("tcp", "websocket"), ("websocket", "tcp")]
)
async def test_the_code_alone_seats_a_guest_and_brings_it_back(world, relay, hosts, guests):
    host = await hosted(world, DEAD, getattr(relay, hosts))
    guest = await joining(world, host, DEAD, getattr(relay, guests))
    await play_hand(host, guest)
    await world.ben.close()
    guest = world.window("ben").reopen(guest.key)
    await online(guest)
    await play_hand(host, guest)
    assert guest.invite.addresses == ()


async def test_a_relay_is_reached_by_its_next_way_when_the_first_is_shut(world, relay, monkeypatch):
    monkeypatch.setenv(PUBLIC_RELAYS_VARIABLE, f"{DEAD}|{relay.websocket}")
    host = await hosted(world, PUBLIC)
    await play_hand(host, await joining(world, host, PUBLIC))
    assert host.invite.relays == ()


async def test_an_invite_brings_the_hosts_own_relay_to_a_guest_who_has_none(world, relay):
    host = await hosted(world, relay.tcp)
    invite = replace(host.invite, addresses=((LOOPBACK, 1),))
    await play_hand(host, await world.window("ben").join(str(invite), "Ben"))


async def test_a_cut_off_invite_is_tried_by_its_code(world, relay):
    host, ben = await hosted(world, relay.tcp), world.window("ben")
    cut = str(host.invite)[:36]
    with pytest.raises(JoinFailed) as failure:
        await ben.join(cut, "Ben")
    assert failure.value.reason is Trouble.DAMAGED_INVITE
    assert (await ben.join(cut, "Ben", relays=(relay.tcp,))).link is Link.ONLINE


async def test_a_hand_outlives_its_relay_and_the_status_follows(world):
    with closing(LoopbackRelay()) as relay:
        host = await hosted(world, relay.tcp)
        guest = await joining(world, host, relay.tcp)
        await until(lambda: host.invitation.reach is Reach.ANYWHERE)
        await deal(host, guest)
        cards = guest.view.cards
        relay.close()
        await until(lambda: host.invitation.reach is Reach.THIS_COMPUTER and guest.trouble)
        await host.send(Lock(RAISE))
        await asyncio.to_thread(relay.start)
        await online(guest)
        await guest.send(Lock(RAISE))
        assert [hand.reveal.mine.cards for hand in hands(world.ben)] == [cards]


async def test_an_unanswered_code_is_told_apart_from_dead_relays(world, relay):
    lobby = world.window("ben", HURRIED)
    for address, reason in (relay.tcp, Trouble.NOT_FOUND), (DEAD, Trouble.NO_RELAY_REACHED):
        with pytest.raises(JoinFailed) as failure:
            await lobby.join("K7MX-4PWA-C9DH", "Ben", relays=(address,))
        assert failure.value.reason is reason


async def test_somebody_who_comes_by_relay_to_a_full_room_is_told_so(world, relay):
    host = await hosted(world, relay.tcp)
    await joining(world, host, relay.tcp)
    with pytest.raises(JoinFailed) as failure:
        await joining(world, host, relay.tcp, computer="cy")
    assert failure.value.reason is Trouble.FULL


@pytest.mark.parametrize("answer", [b"HTTP/1.1 400 Bad\r\n", b"ok\nnot TLS at all", b""])
async def test_a_relay_that_answers_rubbish_is_passed_over_and_called_down(world, relay, answer):
    rubbish, _ = await fake_relay(world, answer, hang_up=True)
    host = await hosted(world, rubbish, relay.tcp)
    await play_hand(host, await joining(world, host, rubbish, relay.tcp))
    await until(lambda: [*host.invitation.relays.values()] == [RelayState.DOWN, RelayState.WAITING])


@pytest.fixture
def on_trust(monkeypatch):
    monkeypatch.setattr(relay_client, "_meet_ourselves", lambda *_: asyncio.sleep(0))


@pytest.mark.parametrize("hang_up", [False, True])
async def test_a_firewall_that_accepts_and_drops_is_not_taken_for_the_relay(
    world, relay, monkeypatch, hang_up
):
    monkeypatch.setattr(relay_client, "_NEXT_WAY_SECONDS", 0.2)
    firewall, _ = await fake_relay(world, hang_up=hang_up)
    host, reaches = await hosted(world, firewall, limits=replace(QUICK, relay_proof=0.1)), set()
    host.invitation.changed.listen(lambda: reaches.add(host.invitation.reach))
    await until(lambda: [*host.invitation.relays.values()] == [RelayState.DOWN])
    assert Reach.ANYWHERE not in reaches

    monkeypatch.setenv(PUBLIC_RELAYS_VARIABLE, f"{firewall}|{relay.websocket}")
    host.invitation.set_relays((PUBLIC,), asks_router=False)
    await until(lambda: host.invitation.reach is Reach.ANYWHERE)
    await play_hand(host, await joining(world, host, PUBLIC))


@pytest.mark.parametrize(
    ("scheme", "asked"), [("wss", b"CONNECT relay.test:443 "), ("ws", b"CONNECT relay.test:80 ")]
)
async def test_a_websocket_goes_through_the_systems_proxy(world, monkeypatch, scheme, asked):
    proxy, calls = await fake_relay(world, b"HTTP/1.1 403 No\r\n\r\n", hang_up=True)
    monkeypatch.setenv(f"{scheme.replace('ws', 'http')}_proxy", proxy)
    await hosted(world, f"{scheme}://relay.test")
    await until(lambda: calls)
    assert calls[0][0].startswith(asked)
    monkeypatch.setenv("no_proxy", "relay.test")
    for host in "relay.test", LOOPBACK:
        assert relay_client._proxy_for(f"{scheme}://{host}") is None


async def test_a_guest_who_was_away_learns_of_a_forgotten_room_and_gets_its_last_hand(world, relay):
    host = await hosted(world, relay.tcp)
    guest = await joining(world, host, relay.tcp)
    await deal(host, guest)
    await guest.send(Lock(RAISE))
    await world.ben.close()
    await until(lambda: not has_company(host))
    await host.send(Lock(RAISE))
    world.ana.forget(host.key)
    await world.ana.close()

    ana, ben = world.window("ana"), world.window("ben")
    await ana.serve()
    assert (ana.rooms(), ana.open_rooms(), ana.keeps_a_friend_waiting) == ([], (), False)
    guest = ben.reopen(guest.key)
    await until(lambda: guest.trouble is Trouble.CLOSED)
    assert (len(hands(ben)), ana._registry.rooms) == (1, {})


async def test_a_forgotten_room_waits_a_week_at_most_for_those_who_were_away(world):
    host, _ = await world.pair()
    await world.ben.close()
    await until(lambda: not has_company(host))
    world.ana.forget(host.key)
    assert world.ana._registry.rooms
    world.now += LIFETIME
    world.ana._registry.sweep()
    await world.ana.serve()
    assert not world.ana._registry.rooms


async def test_a_room_has_one_waiting_connection_which_is_renewed_and_goes_with_it(world, on_trust):
    address, calls = await fake_relay(world)
    host = await hosted(world, address, limits=replace(QUICK, relay_renewal=0.2))
    await until(lambda: len(calls) == 3)
    assert [is_open for _, is_open in calls] == [False, False, True]
    token = await token_for(host.invite.code)
    assert {request for request, _ in calls} == {
        f"please relay {token} for side {'0' * 16}\n".encode()
    }
    world.ana.forget(host.key)
    await until(lambda: not calls[-1][1])
    await asyncio.sleep(0.25)
    assert len(calls) == 3


async def test_waking_from_sleep_renews_the_waiting_connection(world, monkeypatch, on_trust):
    monkeypatch.setattr(addresses, "CHECK_SECONDS", 0.01)
    address, calls = await fake_relay(world)
    await hosted(world, address)
    await until(lambda: calls)
    monkeypatch.setattr(addresses.time, "time", lambda now=time.time: now() + 600)
    await until(lambda: [is_open for _, is_open in calls] == [False, True])


async def test_nothing_reaches_a_relay_unasked_or_from_loopback(world, monkeypatch):
    address, calls = await fake_relay(world)
    monkeypatch.setenv(PUBLIC_RELAYS_VARIABLE, address)
    with pytest.raises(JoinFailed):
        await world.window("cy").join("K7MX-4PWA-C9DH", "Cy")
    for computer in "ana", "ben":
        world.store(computer).settings[RELAYS] = (PUBLIC,)
    host, guest = await world.pair()
    await world.ana.close()
    await asyncio.sleep(0.4)
    assert (calls, host.invitation.relays, guest.link) == ([], {}, Link.CONNECTING)
    assert RoomRecords(world.ben.store.database).joined(guest.key).relays is None


async def test_the_token_is_a_slow_hash_of_the_whole_code(world):
    key = hashlib.scrypt(
        b"K7MX4PWAC9DH",
        salt=b"caribbean-desk relay token 1",
        n=2**15,
        r=8,
        p=1,
        dklen=32,
        maxmem=2**26,
    )
    assert await token_for(RoomCode("K7MX4PWAC9DH")) == key.hex()


def test_the_pause_grows_with_the_outage_up_to_a_minute(monkeypatch):
    back_off, now = BackOff(LIMITS), 1.0
    monkeypatch.setattr(relay_client.time, "monotonic", lambda: now)
    calls = 0
    while now < 3600:
        pause = back_off.failed()
        assert pause <= (3 if now < 30 else 60)
        now, calls = now + pause, calls + 1
    assert calls < 200


async def test_a_dial_given_up_at_any_moment_closes_no_socket_that_is_still_in_use(world):
    """Its number would go to the next socket, which the loop would then refuse to read."""
    _, server = await world.server("server")
    loop, hosts_ends = asyncio.get_running_loop(), []
    await (await WebSocketClient.dial((LOOPBACK, server.port), QUICK)).close()
    for turns in range(25):
        ours, theirs = socket.socketpair()
        hosts_ends.append(asyncio.create_task(server.accept(theirs)))
        dialling = asyncio.create_task(WebSocketClient.dial(Relay(("relay",)), QUICK, ours))
        for _ in range(turns + 1):
            await asyncio.sleep(0)
        if not dialling.cancel():
            await dialling.result().close()
        while ours.fileno() != -1 or not dialling.done():
            await asyncio.sleep(0)
        assert all(each.is_closing() for each in loop._transports.values() if each._sock is ours)
    await asyncio.gather(*hosts_ends)


@pytest.mark.parametrize(
    "answer", [b"200 OK", b"403 No", None], ids=["tunnels", "refuses", "hangs"]
)
async def test_a_websocket_takes_the_proxys_tunnel_or_else_goes_direct(
    world, relay, monkeypatch, answer
):
    asked = []

    async def copy(source, target):
        with closing(target), suppress(ConnectionError):
            while data := await source.read(4096):
                target.write(data)

    async def serve(reader, writer):
        asked.append(request := (await reader.readuntil(b"\r\n\r\n")).split())
        writer.write(b"HTTP/1.1 %s\r\n\r\n" % answer if answer else b"")
        if answer != b"200 OK":
            return await copy(reader, writer)
        back, onward = await asyncio.open_connection(*request[1].decode().split(":"))
        return await asyncio.gather(copy(reader, onward), copy(back, writer))

    proxy = await asyncio.start_server(serve, LOOPBACK)
    world.push_async_callback(asyncio.sleep, 0.05)
    world.callback(proxy.close)
    address = f"http://{LOOPBACK}:{proxy.sockets[0].getsockname()[1]}"
    monkeypatch.setattr(relay_client, "_proxy_for", lambda _: address)
    monkeypatch.setattr(relay_client, "_PROXY_SECONDS", 4 if answer else 0.1)
    host = await hosted(world, relay.websocket)
    await play_hand(host, await joining(world, host, relay.websocket))
    assert {request[0] for request in asked} == {b"CONNECT"}
