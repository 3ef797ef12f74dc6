"""Where a host may be reached: a name or an IP address, and a port."""

import ipaddress
import re
import unicodedata

from msgspec import Struct

from engine.errors import InputError, quoted

Endpoint = tuple[str, int]

DEFAULT_PORT = 27183

_LONGEST_TEXT = 300
_LONGEST_NAME = 253
_SCHEME = re.compile(r"^[a-z][a-z-]*://")
_HOST_AND_PORT = re.compile(r"(?:\[(?P<ipv6>[^]]*)]|(?P<host>[^:]*))(?::(?P<port>[^:]*))?")
_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")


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


def visible(text: str) -> str:
    """Without the invisible marks and full-width forms that chat programs slip in."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(each for each in plain if unicodedata.category(each) != "Cf")


def is_loopback(host: str | None) -> bool:
    address = ip_address(host or "")
    return host == "localhost" or bool(address and address.is_loopback)


class PublicHost(Struct, frozen=True):
    """A name or an address as it was typed, with a port if one was."""

    host: str
    port: int | None = None

    @staticmethod
    def parse(text: str) -> "PublicHost":
        """Read a name or an address, with or without `:port`. Raises `InputError`."""
        if len(text) > _LONGEST_TEXT:
            raise InputError(f"a public name is at most {_LONGEST_NAME} characters long")
        bare = _SCHEME.sub("", text.lstrip("\ufeff").strip().lower()).removesuffix("/")
        parts = _HOST_AND_PORT.fullmatch(bare)
        host = _host((parts["ipv6"] or parts["host"] or "").strip() if parts else bare)
        if not host:
            raise InputError(
                f"{quoted(text)} is not a name or an address, such as example.org or "
                "example.org:4000"
            )
        port = parts["port"] if parts else None
        return PublicHost(host, None if port is None else _port(port.strip()))

    def __str__(self) -> str:
        if self.port is None:
            return self.host
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _host(text: str) -> str | None:
    if address := ip_address(text):
        dialable = not (address.is_unspecified or address.is_multicast or "%" in text)
        return str(address) if dialable else None
    try:
        name = text.encode("idna").decode().removesuffix(".")
    except UnicodeError:
        return None
    labels = name.split(".")
    # A name that ends in a number is a mistyped address.
    well_formed = all(map(_LABEL.fullmatch, labels)) and not labels[-1].isdecimal()
    return name if well_formed and len(name) <= _LONGEST_NAME else None


def _port(text: str) -> int:
    if text.isdecimal() and 1 <= int(text) <= 65535:
        return int(text)
    raise InputError(f"{quoted(text)} is not a port from 1 to 65535")
