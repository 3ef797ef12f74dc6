"""Where a host may be reached: a name or an IP address, and a port."""

import ipaddress
import unicodedata

from caribbean_desk.room.protocol.public_host import PublicHost
from caribbean_desk.room.protocol.relays import Relay
from engine.errors import InputError

Endpoint = tuple[str, int]
Route = Endpoint | Relay

DEFAULT_PORT = 27183

_LONGEST_TEXT = 500


def ip_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    try:
        return ipaddress.ip_address(text)
    except ValueError:
        return None


def read_address(text: str) -> Endpoint | None:
    """An address as people type it; None if it is not one.

    >>> read_address(" Example.org : 4000 "), read_address("[::1]")
    (('example.org', 4000), ('::1', 27183))
    """
    if len(text) > _LONGEST_TEXT:
        return None
    try:
        typed = PublicHost.parse(visible(text))
    except InputError:
        return None
    return typed.host, typed.port or DEFAULT_PORT


def spell_address(address: Endpoint) -> str:
    return str(PublicHost(*address))


def spell_route(route: Route) -> str:
    return str(route) if isinstance(route, Relay) else spell_address(route)


def visible(text: str) -> str:
    """Without the invisible marks and full-width forms that chat programs slip in."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(each for each in plain if unicodedata.category(each) != "Cf")


def is_loopback(host: str | None) -> bool:
    address = ip_address(host or "")
    return host == "localhost" or bool(address and address.is_loopback)
