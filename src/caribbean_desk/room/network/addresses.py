"""This computer's own addresses, sorted by whom they are of use to, and when they change."""

import asyncio
import re
import time
from collections.abc import Iterator
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface, ip_network

import ifaddr
from msgspec import Struct

Interface = IPv4Interface | IPv6Interface

_VPN = re.compile(
    r"^(u?tun|tap|wg|zt|ham|feth|nebula|nordlynx)\d*|tailscale|wireguard|wintun|zerotier|hamachi|vpn",
    re.IGNORECASE,
)
_TAILSCALE_IPV6 = ip_network("fd7a:115c:a1e0::/48")
_VIRTUAL = re.compile(
    r"^(docker|podman|br-|virbr|lxc|lxd|cni|vmnet|vboxnet|bridge\d)|virtual|vmware", re.IGNORECASE
)
# An invite stays a short line, however many adapters and temporary addresses there are.
_MOST_LOCAL, _MOST_VPN, _MOST_IPV6 = 3, 2, 2
CHECK_SECONDS = 1.0
_SLEEP_SECONDS = 4.0
"""A timer that is later than this, by the wall clock, means that the computer slept."""


class Addresses(Struct, frozen=True):
    """Each kind has its likeliest address first."""

    local: tuple[Interface, ...] = ()
    vpn: tuple[Interface, ...] = ()
    ipv6: tuple[Interface, ...] = ()


def hosts(interfaces: tuple[Interface, ...]) -> tuple[str, ...]:
    return tuple(str(interface.ip) for interface in interfaces)


def survey(bind: str | None = None) -> Addresses:
    """The addresses at which a server listening on `bind` can be reached by other computers."""
    found = [(name, each) for name, each in _interfaces() if _listens(bind, each)]
    found.sort(key=lambda named: (bool(_VIRTUAL.search(named[0])), named[1].version))
    vpn = [each for name, each in found if _VPN.search(name) or each.ip in _TAILSCALE_IPV6]
    direct = [each for _, each in found if each not in vpn]
    vpn = [each for each in vpn if not each.is_link_local]  # Windows lists idle ones so.
    routable = [each for each in direct if not each.is_link_local]
    # Unplugged adapters give themselves link-local addresses, but so do two joined by a cable.
    local = [each for each in routable if each.version == 4] or routable or direct
    ipv6 = [each for each in routable if each.version == 6 and each.ip.is_global]
    return Addresses(tuple(local[:_MOST_LOCAL]), tuple(vpn[:_MOST_VPN]), tuple(ipv6[:_MOST_IPV6]))


async def until_network_changes() -> None:
    """Returns when this computer has woken from sleep, or its addresses have changed.

    Connections made until then may be dead, though nothing has said so.
    """
    checked_at = time.time()
    addresses = await asyncio.to_thread(survey)
    while True:
        await asyncio.sleep(CHECK_SECONDS)
        moved = await asyncio.to_thread(survey) != addresses
        before, checked_at = checked_at, time.time()
        if moved or checked_at - before > CHECK_SECONDS + _SLEEP_SECONDS:
            return


def fallback_host(bind: str | None) -> str:
    """What to dial when no address is of use to another computer."""
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(bind or "0.0.0.0", bind or "")


def _interfaces() -> Iterator[tuple[str, Interface]]:
    try:
        adapters = list(ifaddr.get_adapters())
    except OSError:
        return
    for adapter in adapters:
        for ip in adapter.ips:
            host = ip.ip if isinstance(ip.ip, str) else ip.ip[0]
            interface = ip_interface(f"{host}/{ip.network_prefix}")
            # A link-local IPv6 address means nothing without the dialler's own scope.
            scoped = interface.version == 6 and interface.is_link_local
            if not (scoped or interface.ip.is_loopback or interface.ip.is_unspecified):
                yield adapter.nice_name, interface


def _listens(bind: str | None, interface: Interface) -> bool:
    if not bind:
        return True
    try:
        bound = ip_address(bind)
    except ValueError:
        return False
    return bound.version == interface.version if bound.is_unspecified else bound == interface.ip
