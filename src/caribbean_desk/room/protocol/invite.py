"""The invite: a room's code and its host's addresses, on one line that survives a chat program.

The addresses are packed into letters and digits, with a mark at their end and a checksum after
it. So a reader can drop every other character, and can tell where the words around them begin.
A host's own relays follow, with a checksum of their own, where version 1.0.0 does not look.
"""

import base64
import binascii
import io
import ipaddress
import re
from collections.abc import Callable, Iterable, Iterator
from typing import ClassVar, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from caribbean_desk.room.protocol.address import (
    Endpoint,
    ip_address,
    is_loopback,
    read_address,
    visible,
)
from caribbean_desk.room.protocol.code import LENGTH, RoomCode, is_code
from caribbean_desk.room.protocol.errors import Trouble, Unreadable
from caribbean_desk.room.protocol.relays import MOST_RELAYS, RelayChoice, read_relay

T = TypeVar("T")

SCHEME = "caribbean-desk://"
MOST_ADDRESSES = 16

_END, _NAME, _IPV4, _IPV6 = 0, 1, 4, 6
_CHECKSUM_SIZE = 3
_BASE32 = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_WRITTEN = "0123456789abcdefghjkmnpqrstvwxyz"

_GAP = r"[\W_]{0,16}?"
_SCHEME = re.compile(_GAP.join("caribbeandesk:/"), re.IGNORECASE)
_PLAINLY_AN_ADDRESS = re.compile(
    r"(\w+://)?(localhost|[0-9]+(\.[0-9]+){3}|\[.*:.*\])(:.*|/)?|(\w+://)?[\w.-]*[a-z]:[0-9]+/?",
    re.IGNORECASE,
)
_AROUND_A_WORD = "\"'“”‘’«»`*()<>,;.!?"


class Invite(Struct, frozen=True):
    LONGEST_TEXT: ClassVar[int] = 10_000

    code: RoomCode
    addresses: tuple[Endpoint, ...] = ()
    relays: RelayChoice = ()
    """The host's own. The public ones need no mention."""
    damaged: bool = False
    """Only the code could be read."""

    def __str__(self) -> str:
        packed = _sealed(b"".join(map(_pack, self.addresses[:MOST_ADDRESSES])))
        if self.relays:
            packed += _sealed(b"".join(bytes([len(each)]) + each.encode() for each in self.relays))
        letters = base64.b32encode(packed).decode().rstrip("=")
        return f"{SCHEME}{self.code}/{letters.translate(str.maketrans(_BASE32, _WRITTEN))}"

    @property
    def is_on_this_computer(self) -> bool:
        local = all(is_loopback(host) for host, _ in self.addresses)
        return bool(self.addresses) and local and not self.relays

    @staticmethod
    def parse(text: str, address: str = "") -> "Invite":
        """Read an invite, a code, or a code and an address, in the text or typed apart from it.

        >>> Invite.parse("k7mx-4pwa-c9dh at 192.168.1.20:4000, please").addresses
        (('192.168.1.20', 4000),)
        """
        if len(text) > Invite.LONGEST_TEXT:
            raise Unreadable(Trouble.NO_CODE, f"the limit is {Invite.LONGEST_TEXT:,} characters")
        text = visible(text)[: Invite.LONGEST_TEXT]
        scheme = _SCHEME.search(text)
        invite = _read_link(text[scheme.end() :]) if scheme else _read_words(text)
        typed = [typed_address(address)] if address.strip() else []
        return replace(invite, addresses=merged(typed, invite.addresses))


def typed_address(text: str) -> Endpoint:
    if address := read_address(text):
        return address
    raise Unreadable(Trouble.BAD_ADDRESS)


def merged(first: Iterable[Endpoint], then: Iterable[Endpoint]) -> tuple[Endpoint, ...]:
    return tuple(dict.fromkeys([*first, *then]))[:MOST_ADDRESSES]


def _read_words(text: str) -> Invite:
    words, addresses = [], []
    for word in text.replace("@", " ").split():
        bare = word.strip(_AROUND_A_WORD)
        if ip_address(bare) or _PLAINLY_AN_ADDRESS.fullmatch(bare):
            addresses.append(typed_address(bare))
        else:
            words.append(word)
    code = RoomCode.find(" ".join(words))
    # In a sentence, a dot or a colon proves little. Alone with the code, it marks an address.
    for word in words[:1] + words[1:][-1:]:
        bare = word.strip(_AROUND_A_WORD)
        others = _letters(" ".join(each for each in words if each is not word))
        if others == code.characters.lower() and re.search(r"\w[.:]\w", bare):
            addresses.append(typed_address(bare))
    return Invite(code, tuple(addresses))


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text).lower()


def _read_link(text: str) -> Invite:
    letters = _letters(text)
    code = RoomCode(letters[:LENGTH].upper())
    if not is_code(code.characters):
        raise Unreadable(Trouble.MISTYPED)
    # Any words after the invite are decoded too, and then fail the relays' checksum.
    digits = re.sub(f"[^{_WRITTEN}].*", "", letters[LENGTH:])
    digits = digits.translate(str.maketrans(_WRITTEN, _BASE32))
    stream = io.BytesIO(base64.b32decode(digits + "A" * (-len(digits) % 8)))
    if (addresses := _unsealed(stream, _unpack)) is None:
        return Invite(code, damaged=True)
    return Invite(code, addresses, (_unsealed(stream, _unpack_relays) or ())[:MOST_RELAYS])


def _sealed(packed: bytes) -> bytes:
    packed += bytes([_END])
    return packed + _checksum(packed)


def _unsealed(
    stream: io.BytesIO, unpack: Callable[[io.BytesIO], Iterator[T]]
) -> tuple[T, ...] | None:
    start = stream.tell()
    try:
        items = tuple(unpack(stream))
    except (ValueError, IndexError):
        return None
    packed = stream.getvalue()[start : stream.tell()]
    return items if _checksum(packed) == stream.read(_CHECKSUM_SIZE) else None


def _unpack_relays(stream: io.BytesIO) -> Iterator[str]:
    while (length := stream.read(1)[0]) != _END:
        if not (relay := read_relay(stream.read(length).decode("ascii"))):
            raise ValueError
        yield relay


def _pack(address: Endpoint) -> bytes:
    host, port = address
    if ip := ip_address(host):
        return bytes([ip.version]) + ip.packed + port.to_bytes(2)
    name = host.encode("idna")
    return bytes([_NAME, len(name)]) + name + port.to_bytes(2)


def _unpack(stream: io.BytesIO) -> Iterator[Endpoint]:
    while (kind := stream.read(1)[0]) != _END:
        host = None
        if kind in (_IPV4, _IPV6):
            host = str(ipaddress.ip_address(stream.read(4 if kind == _IPV4 else 16)))
        elif kind == _NAME:
            named = read_address(stream.read(stream.read(1)[0]).decode("ascii"))
            host = named[0] if named else None
        port = int.from_bytes(stream.read(2))
        if not (host and port):
            raise ValueError
        yield host, port


def _checksum(data: bytes) -> bytes:
    return binascii.crc32(data).to_bytes(4)[-_CHECKSUM_SIZE:]
