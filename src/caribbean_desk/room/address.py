"""Where a host may be reached: a name or an IP address, and a port."""

import ipaddress
import re
import unicodedata

Endpoint = tuple[str, int]

DEFAULT_PORT = 27183
LONGEST_HOST = 253

_LABEL = r"(?!-)[a-z0-9_-]{1,63}(?<!-)"
# A last label that is a number would be taken by the resolver for an odd way to write an address.
_HOST_NAME = re.compile(rf"({_LABEL}\.)*(?![0-9]+$|0x[0-9a-f]*$){_LABEL}")
_WITH_PORT = re.compile(r"(?:\[(?P<bracketed>.*)\]|(?P<plain>[^:]*))(?::(?P<port>[0-9]{1,5}))?")
_SCHEME = re.compile(r"^[a-z]+://")
_ZONE = re.compile(r"[a-z0-9_.-]{1,32}", re.IGNORECASE)


def ip_address(text: str) -> ipaddress.IPv4Address | ipaddress.IPv6Address | None:
    _, scoped, zone = text.partition("%")
    try:
        return ipaddress.ip_address(text) if not scoped or _ZONE.fullmatch(zone) else None
    except ValueError:
        return None


def read_host(text: str) -> str | None:
    """A name or an IP address in its plainest spelling; None if the text is neither."""
    if address := ip_address(text):
        return str(address)
    try:
        name = text[: LONGEST_HOST + 2].removesuffix(".").encode("idna").decode().lower()
    except UnicodeError:
        return None
    return name if len(name) <= LONGEST_HOST and _HOST_NAME.fullmatch(name) else None


def read_address(text: str) -> Endpoint | None:
    """An address as people type it; None if it is not one.

    >>> read_address(" Example.org : 4000 "), read_address("[::1]")
    (('example.org', 4000), ('::1', 27183))
    """
    if len(text) > 2 * LONGEST_HOST:
        return None
    plain = re.sub(r"\s*:\s*", ":", visible(text).strip().lower())
    plain = _SCHEME.sub("", plain).removesuffix("/")
    parts = _WITH_PORT.fullmatch(plain)
    host = read_host(parts["bracketed"] or parts["plain"] or "" if parts else plain)
    port = int(parts["port"]) if parts and parts["port"] else DEFAULT_PORT
    return (host, port) if host and 0 < port < 1 << 16 else None


def spell_address(address: Endpoint) -> str:
    host, port = address
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def visible(text: str) -> str:
    """Without the invisible marks and full-width forms that chat programs slip in."""
    plain = unicodedata.normalize("NFKC", text)
    return "".join(each for each in plain if unicodedata.category(each) != "Cf")
