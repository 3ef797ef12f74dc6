import asyncio
import errno
from contextlib import asynccontextmanager
from ipaddress import IPv4Network

import pytest
from hypothesis import given
from hypothesis import strategies as st

from caribbean_desk.room.network import forwarding, macos, nat_pmp
from caribbean_desk.room.network.nat_pmp import read_answer
from caribbean_desk.room.network.status import Forwarding
from caribbean_desk.room.network.upnp import is_local_url
from tests.room.network.reachable import PORT, ROOMS, opened, until
from tests.room.network.routers import OUTSIDE, Router, running

either_protocol = pytest.mark.parametrize("protocol", ["upnp", "nat-pmp"])


@pytest.fixture
def behind(network):
    @asynccontextmanager
    async def hosting(router, **wanted):
        async with running(router) as network.uplink, opened(**{"elsewhere": True} | wanted) as it:
            yield it

    return hosting


@pytest.fixture
def verdict(behind):
    """The status that asking comes to, and the router's leases at that moment."""

    async def ask(router):
        async with behind(router) as reachability:
            assert reachability.status.forwarding is Forwarding.ASKING
            await until(lambda: reachability.status.forwarding is not Forwarding.ASKING)
            return reachability.status, dict(router.leases)

    return lambda router: asyncio.run(ask(router))


@either_protocol
def test_the_port_is_leased_and_given_back_on_closing(verdict, protocol):
    router = Router({protocol})
    status, leases = verdict(router)
    assert (status.forwarding, status.outside) == (Forwarding.OPEN, (OUTSIDE, PORT))
    assert leases == {PORT: (PORT, forwarding.LEASE_SECONDS)}
    assert router.leases == {}


@either_protocol
def test_a_port_that_another_computer_has_is_passed_over(verdict, protocol):
    status, leases = verdict(Router({protocol}, taken={PORT, PORT + 1}))
    assert status.outside == (OUTSIDE, PORT + 2)
    assert leases[PORT + 2][0] == PORT


def test_a_router_with_no_free_port_has_refused(verdict):
    assert verdict(Router({"upnp"}, taken=set(range(65536))))[0].forwarding is Forwarding.REFUSED


@either_protocol
def test_a_refusal_is_told_apart_from_silence(verdict, protocol):
    assert verdict(Router({protocol}, refuses={protocol}))[0].forwarding is Forwarding.REFUSED


def test_a_silent_router_gives_no_answer(verdict):
    assert verdict(Router(set()))[0].forwarding is Forwarding.NO_ANSWER


@either_protocol
def test_when_one_protocol_refuses_the_other_is_tried(verdict, protocol):
    status, _ = verdict(Router({"upnp", "nat-pmp"}, refuses={protocol}))
    assert status.forwarding is Forwarding.OPEN


@either_protocol
@pytest.mark.parametrize("outside", ["100.64.0.9", "192.168.0.2", "10.1.2.3", "0.0.0.0", ""])
def test_a_router_with_no_public_address_is_asked_for_no_port(verdict, protocol, outside):
    status, leases = verdict(Router({protocol}, outside=outside))
    assert (status.forwarding, status.outside, leases) == (Forwarding.PRIVATE_OUTSIDE, None, {})


@pytest.mark.parametrize("error", [725, 402])
def test_a_router_that_has_only_permanent_leases_gets_the_port_back_too(verdict, error):
    router = Router({"upnp"}, only_permanent=error)
    assert verdict(router)[1] == {PORT: (PORT, 0)}
    assert router.leases == {}


@pytest.mark.parametrize("quirk", ["broken_service", "url_base"])
def test_a_router_with_an_untidy_description_is_still_used(verdict, quirk):
    assert verdict(Router({"upnp"}, **{quirk: True}))[0].outside == (OUTSIDE, PORT)


def test_macos_refusing_the_local_network_is_named_and_soon_retried(behind, monkeypatch):
    async def refuse(link, operation):
        raise OSError(errno.EHOSTUNREACH, "No route to host")

    async def scenario():
        async with behind(Router({"nat-pmp"})) as reachability:
            with monkeypatch.context() as patch:
                patch.setattr(nat_pmp, "_answer", refuse)
                await until(lambda: reachability.status.forwarding is Forwarding.BLOCKED)
            await until(lambda: reachability.status.forwarding is Forwarding.OPEN)

    monkeypatch.setattr(macos, "is_macos", lambda: True)
    monkeypatch.setattr(forwarding, "BLOCKED_RETRY_SECONDS", 0.01)
    asyncio.run(scenario())


def test_of_two_connections_the_one_that_is_up_is_used(verdict):
    assert verdict(Router({"upnp"}, idle_connection=True))[0].outside == (OUTSIDE, PORT)


@either_protocol
def test_renewal_restores_what_a_restarted_router_forgot(behind, monkeypatch, protocol):
    monkeypatch.setattr(forwarding, "RENEW_SECONDS", 0.05)

    async def scenario(router):
        async with behind(router) as reachability:
            await until(lambda: reachability.status.outside)
            router.leases, router.outside = {}, "11.22.33.55"
            await until(lambda: ("11.22.33.55", PORT) in reachability.endpoints(elsewhere=True))
            assert PORT in router.leases

    asyncio.run(scenario(Router({protocol})))


def test_turning_on_upnp_later_is_noticed(behind, monkeypatch):
    monkeypatch.setattr(forwarding, "RETRY_SECONDS", 0.05)

    async def scenario(router):
        async with behind(router) as reachability:
            await until(lambda: reachability.status.forwarding is Forwarding.NO_ANSWER)
            router.speaks = {"upnp"}
            await until(lambda: reachability.status.forwarding is Forwarding.OPEN)
            assert reachability.endpoints(elsewhere=True) == [
                ("192.168.1.5", PORT),
                (OUTSIDE, PORT),
            ]
            assert reachability.endpoints(elsewhere=False) == [("192.168.1.5", PORT)]

    asyncio.run(scenario(Router(set())))


@either_protocol
def test_the_port_goes_back_when_no_friend_is_elsewhere_and_returns_with_one(behind, protocol):
    async def scenario(router):
        async with behind(router) as reachability:
            await until(lambda: reachability.status.outside)
            reachability.update(ROOMS, False, None)
            assert reachability.status.forwarding is Forwarding.NOT_ASKED
            reachability.update(ROOMS, True, None)
            await until(lambda: reachability.status.outside)
            assert PORT in router.leases
            reachability.update(ROOMS, False, None)
            await until(lambda: not router.leases)

    asyncio.run(scenario(Router({protocol})))


def test_closing_in_the_middle_of_a_request_leaves_no_lease(behind):
    async def scenario(router):
        async with behind(router) as reachability:
            await until(lambda: router.leases)
            assert reachability.status.forwarding is Forwarding.ASKING
        assert router.leases == {}

    asyncio.run(scenario(Router({"upnp"}, delay=0.2)))


def test_a_router_that_falls_silent_does_not_stop_the_closing(behind, monkeypatch):
    monkeypatch.setattr(forwarding, "RELEASE_SECONDS", 0.05)

    async def scenario(router):
        async with behind(router) as reachability:
            await until(lambda: reachability.status.outside)
            router.speaks = set()
        assert reachability.status.forwarding is Forwarding.NOT_ASKED

    asyncio.run(scenario(Router({"nat-pmp"})))


@pytest.mark.parametrize("wanted", [{"elsewhere": False}, {"bind": "127.0.0.1"}])
def test_the_router_hears_nothing_unless_a_friend_elsewhere_could_come(behind, wanted):
    async def scenario(router):
        async with behind(router, **wanted) as reachability:
            await asyncio.sleep(0.1)
            assert (reachability.status.forwarding, router.requests) == (Forwarding.NOT_ASKED, [])

    asyncio.run(scenario(Router({"upnp", "nat-pmp"})))


@pytest.mark.parametrize(
    "odd",
    [
        {"location": "http://localhost:{}/root"},
        {"redirects": True},
        {"description": b"<root"},
        {"description": b"\xff\xfe"},
        {"description": b" " * 300_000},
    ],
    ids=["by name", "redirected", "not XML", "not text", "too long"],
)
def test_a_description_that_is_odd_or_elsewhere_is_no_answer(verdict, odd):
    router = Router({"upnp"}, **odd)
    assert verdict(router)[0].forwarding is Forwarding.NO_ANSWER
    assert not {"/elsewhere", "/actions"} & set(router.requests)


@pytest.mark.parametrize(
    ("url", "local"),
    [
        ("http://192.168.1.1:5000/root.xml", True),
        ("http://192.168.2.1/root.xml", False),
        ("http://127.0.0.1/root.xml", False),
        ("http://192.168.1.1.example.org/", False),
        ("http://192.168.1.1@example.org/", False),
        ("file://192.168.1.1/root.xml", False),
        ("http://[", False),
        ("http://", False),
    ],
)
def test_only_addresses_on_the_local_network_are_followed(url, local):
    assert is_local_url(url, IPv4Network("192.168.1.0/24")) is local


@given(st.sampled_from([b"", b"\0\x80\0\0", b"\0\x82\0\0"]), st.binary(max_size=20))
def test_any_datagram_is_a_whole_answer_or_ignored(start, rest):
    for operation, size in (0, 4), (2, 8):
        answer = read_answer(operation, start + rest)
        assert answer is None or answer[0] != 0 or len(answer[1]) == size
