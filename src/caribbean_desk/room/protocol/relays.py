"""Which relays to meet at. A choice is a tuple of words, each `public` or one relay's address."""

import os
from collections.abc import Iterable
from urllib.parse import urlsplit

from msgspec import Struct

from caribbean_desk.room.protocol.address import Endpoint, PublicHost, spell_address
from engine.errors import InputError, quoted

PUBLIC, NONE = "public", "none"
MOST_RELAYS = 4
LONGEST_ADDRESS = 200

# Spaces part the relays, and `|` the ways to reach one.
_PUBLIC_RELAYS = (
    "transit.magic-wormhole.io:4001 "
    "relay.mw.leastauthority.com:4001|wss://relay.mw.leastauthority.com"
)
PUBLIC_RELAYS_VARIABLE = "CARIBBEAN_DESK_PUBLIC_RELAYS"
"""Replaces the public relays. The tests and the lab set it, so that they never dial those."""

RelayChoice = tuple[str, ...]


class Relay(Struct, frozen=True):
    ways: tuple[str, ...]
    """Addresses of the same relay, the best first."""

    def __str__(self) -> str:
        return self.ways[0]


Route = Endpoint | Relay


def relays_in(choice: Iterable[str]) -> tuple[Relay, ...]:
    public = os.environ.get(PUBLIC_RELAYS_VARIABLE, _PUBLIC_RELAYS).split()
    addresses = (each for word in choice for each in (public if word == PUBLIC else [word]))
    return tuple(Relay(tuple(each.split("|"))) for each in dict.fromkeys(addresses))


def spell_route(route: Route) -> str:
    return str(route) if isinstance(route, Relay) else spell_address(route)


def own_relays(choice: Iterable[str]) -> RelayChoice:
    return tuple(word for word in choice if word != PUBLIC)


def read_choice(words: Iterable[str]) -> RelayChoice:
    """Raises `InputError`.

    >>> read_choice([" Public", "tcp:Example.org:4001", "WSS://example.org/"])
    ('public', 'example.org:4001', 'wss://example.org')
    """
    choice = tuple(dict.fromkeys(map(_read_word, words)))
    if NONE in choice and len(choice) > 1:
        raise InputError("the relay `none` cannot be given with another")
    if len(choice) > MOST_RELAYS:
        raise InputError(f"the limit is {MOST_RELAYS} relays")
    return () if NONE in choice else choice


def _read_word(text: str) -> str:
    word = text.strip()
    if word.lower() in (PUBLIC, NONE):
        return word.lower()
    if address := read_relay(word):
        return address
    raise InputError(
        f"{quoted(text)} is not a relay: write HOST:PORT, a ws:// or wss:// URL, public or none"
    )


def read_relay(text: str) -> str | None:
    """One relay's address in its standard spelling; None if it is not one."""
    read = _read_url if text.lower().startswith(("ws://", "wss://")) else _read_tcp
    try:
        address = read(text)
    except ValueError:
        return None
    return address if address and len(address) <= LONGEST_ADDRESS else None


def _read_tcp(text: str) -> str | None:
    # Magic Wormhole's own documentation writes `tcp:HOST:PORT`.
    bare = text.lower().removeprefix("tcp:").removeprefix("//")
    place = PublicHost.parse(bare)
    return str(place) if place.port and "/" not in bare.removesuffix("/") else None


def _read_url(text: str) -> str | None:
    url = urlsplit(text)
    place = PublicHost.parse(url.netloc)
    path = url.path.removesuffix("/") if url.path == "/" else url.path
    if url.query or url.fragment or not all("!" <= each <= "z" for each in path):
        return None
    host = f"[{place.host}]" if ":" in place.host and not place.port else str(place)
    return f"{url.scheme}://{host}{path}"
