import asyncio
import subprocess
import sys
from contextlib import aclosing

import pytest

from caribbean_desk.room.network import discovery
from caribbean_desk.room.network.discovery import find
from caribbean_desk.room.network.reachability import Reachability
from caribbean_desk.room.network.status import (
    Announcement,
    Forwarding,
    NetworkStatus,
    Reach,
    RelayState,
)
from engine.errors import InputError
from tests.room.network.reachable import PORT, ROOMS, opened, until

LAPTOP = {
    "docker0": ["172.17.0.1/16"],
    "tailscale0": ["100.101.102.103/32", "fd7a:115c:a1e0::1/128"],
    "wlan0": ["fe80::1/64", "2a00:1:2::5/64", "fd00::5/64", "192.168.1.5/24"],
    "eth0": ["169.254.3.4/16"],
}


def hosts_in_invite(elsewhere, **wanted):
    async def scenario():
        async with opened(elsewhere=elsewhere, **wanted) as reachability:
            return [
                f"{host}:{port}".removesuffix(f":{PORT}")
                for host, port in reachability.endpoints(elsewhere)
            ]

    return asyncio.run(scenario())


def test_an_invite_for_the_same_network_has_only_local_addresses(network):
    network.adapters = LAPTOP
    assert hosts_in_invite(False, public_host="example.org") == ["192.168.1.5", "172.17.0.1"]


def test_an_invite_for_elsewhere_has_every_useful_address_at_once(network):
    network.adapters = LAPTOP
    assert hosts_in_invite(True, public_host="Example.org:77") == [
        *["192.168.1.5", "172.17.0.1", "example.org:77", "2a00:1:2::5"],
        *["100.101.102.103", "fd7a:115c:a1e0::1"],
    ]


@pytest.mark.parametrize(
    ("bind", "hosts"),
    [
        ("127.0.0.1", ["127.0.0.1"]),
        ("localhost", ["localhost"]),
        ("::1", ["::1"]),
        ("192.168.1.5", ["192.168.1.5"]),
        ("100.101.102.103", ["100.101.102.103"]),
        ("0.0.0.0", ["192.168.1.5", "172.17.0.1", "100.101.102.103"]),
    ],
)
def test_an_invite_has_only_addresses_that_are_listened_on(network, bind, hosts):
    network.adapters = LAPTOP
    assert hosts_in_invite(True, bind=bind) == hosts


@pytest.mark.parametrize(
    ("adapters", "hosts"),
    [
        ({}, ["127.0.0.1"]),
        ({"eth0": ["169.254.3.4/16"]}, ["169.254.3.4"]),
        ({"eth0": ["fe80::1/64", "fd00::5/64"]}, ["fd00::5"]),
        ({"en0": ["10.0.0.2/8"], "utun3": ["10.8.0.2/24"]}, ["10.0.0.2"]),
        ({"Intel Wi-Fi 6": ["10.0.0.2/8"], "ZeroTier Virtual Port": ["10.8.0.2/24"]}, ["10.0.0.2"]),
    ],
)
def test_the_local_address_is_the_best_that_there_is(network, adapters, hosts):
    network.adapters = adapters
    assert hosts_in_invite(False) == hosts


def test_idle_vpn_adapters_are_no_vpn_and_push_no_address_out(network):
    idle = {f"TAP-Windows Adapter V9 #{n}": [f"169.254.9.{n}/16"] for n in (1, 2)}
    network.adapters |= idle
    assert Reachability(PORT, None).status.vpn == ()
    network.adapters["Tailscale"] = ["100.101.102.103/32"]
    assert hosts_in_invite(True) == ["192.168.1.5", "100.101.102.103"]


@pytest.mark.parametrize(
    ("facts", "relays", "reach"),
    [
        ({}, [RelayState.DOWN, RelayState.WAITING], Reach.ANYWHERE),
        ({}, [RelayState.DOWN, RelayState.CONNECTING], Reach.CHECKING),
        ({}, [RelayState.DOWN], Reach.THIS_NETWORK),
        ({"forwarding": Forwarding.OPEN}, [RelayState.DOWN], Reach.PERHAPS_BY_INVITE),
        ({"vpn": ("10.8.0.2",), "ipv6": ("2a00::5",)}, [], Reach.THIS_NETWORK),
        ({"local": ()}, [RelayState.CONNECTING], Reach.OFFLINE),
    ],
)
def test_the_status_promises_only_what_is_known(facts, relays, reach):
    assert (
        NetworkStatus(PORT, **{"local": ("10.0.0.2",)} | facts).reach(relays, loopback=False)
        is reach
    )


def test_a_computer_with_a_public_address_asks_no_router(network):
    network.adapters = {"eth0": ["11.22.33.44/24"]}

    async def scenario():
        async with opened(elsewhere=True) as reachability:
            assert reachability.status.forwarding is Forwarding.NOT_NEEDED
            reachability.update(ROOMS, False, None)
            assert reachability.status.forwarding is Forwarding.NOT_ASKED

    asyncio.run(scenario())


def test_a_computer_with_no_gateway_has_had_no_answer():
    async def scenario():
        async with opened(elsewhere=True) as reachability:
            told = []
            reachability.changed.listen(lambda: told.append(reachability.status.forwarding))
            await until(lambda: Forwarding.NO_ANSWER in told)
            assert reachability.status.outside is None

    asyncio.run(scenario())


def test_only_the_public_names_of_open_rooms_are_announced(network):
    def announced():
        return {name.split(".")[0] for name in network.services}

    async def scenario():
        async with opened() as reachability:
            assert reachability.status.announcement is Announcement.STARTING
            await until(lambda: reachability.status.announcement is Announcement.ON)
            [service] = network.services.values()
            assert (service.server, service.properties) == ("caribbean-desk-K7QM.local.", {})
            reachability.update(frozenset({"AAAA", "BBBB"}), False, None)
            await until(lambda: announced() == {"AAAA", "BBBB"})
        assert announced() == set()

    asyncio.run(scenario())


def test_nothing_is_announced_for_a_loopback_bind(network):
    async def scenario():
        async with opened(bind="127.0.0.1") as reachability:
            await asyncio.sleep(0.1)
            assert reachability.status.this_computer_only
            assert (reachability.status.announcement, network.services) == (Announcement.OFF, {})

    asyncio.run(scenario())


def test_a_guest_finds_the_room_and_finds_it_again_when_it_moves(network):
    async def scenario():
        async with opened() as reachability, aclosing(find("K7QM")) as found, asyncio.timeout(10):
            assert await anext(found) == ("192.168.1.5", PORT)
            network.adapters = {"eth0": ["192.168.1.77/24"]}
            assert await anext(found) == ("192.168.1.77", PORT)
            assert reachability.endpoints(False) == [("192.168.1.77", PORT)]

    asyncio.run(scenario())


@pytest.mark.parametrize("lacking", [{"adapters": {}}, {"multicast_allowed": False}])
def test_finding_and_announcing_outlast_a_network_that_is_absent(network, monkeypatch, lacking):
    monkeypatch.setattr(discovery, "RETRY_SECONDS", 0.02)
    working = dict(vars(network))
    vars(network).update(lacking)

    async def scenario():
        async with opened() as reachability, aclosing(find("K7QM")) as found, asyncio.timeout(10):
            first = asyncio.ensure_future(anext(found))
            await until(lambda: reachability.status.announcement is not Announcement.STARTING)
            await asyncio.sleep(0.1)
            assert reachability.status.announcement in (Announcement.OFF, Announcement.FAILED)
            assert not first.done()
            vars(network).update(working)
            assert await first == ("192.168.1.5", PORT)

    asyncio.run(scenario())


def test_an_announcement_cannot_send_a_guest_off_the_network(network):
    async def scenario():
        async with opened() as reachability, aclosing(find("K7QM")) as found, asyncio.timeout(10):
            await until(lambda: reachability.status.announcement is Announcement.ON)
            [service] = network.services.values()
            service.addresses = [bytes([11, 2, 3, 4]), bytes([127, 0, 0, 1])]
            first = asyncio.ensure_future(anext(found))
            await asyncio.sleep(0.1)
            service.addresses = [bytes([192, 168, 1, 9])]
            assert await first == ("192.168.1.9", PORT)

    asyncio.run(scenario())


def test_a_bad_public_name_changes_nothing():
    reachability = Reachability(PORT, None)
    before = reachability.status
    with pytest.raises(InputError):
        reachability.update(ROOMS, True, "not a name")
    assert reachability.status == before


def test_the_reachability_imports_no_heavy_library():
    check = (
        "import sys, caribbean_desk.room.network.reachability;"
        "sys.exit(any(name in sys.modules for name in ('zeroconf', 'async_upnp_client')))"
    )
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
