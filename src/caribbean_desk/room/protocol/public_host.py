"""The public name of a computer whose port was forwarded by hand."""

import re
from contextlib import suppress
from ipaddress import ip_address

from msgspec import Struct

from engine.errors import InputError, quoted

_LONGEST_TEXT = 300
_LONGEST_NAME = 253
_SCHEME = re.compile(r"^[a-z][a-z-]*://")
_HOST_AND_PORT = re.compile(r"(?:\[(?P<ipv6>[^]]*)]|(?P<host>[^:]*))(?::(?P<port>[^:]*))?")
_LABEL = re.compile(r"(?!-)[a-z0-9_-]{1,63}(?<!-)")


class PublicHost(Struct, frozen=True):
    host: str
    port: int | None = None
    """None if it is the port that the game listens on."""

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
    with suppress(ValueError):
        address = ip_address(text)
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
