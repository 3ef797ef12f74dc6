"""A challenge: a duel's table and seed as a short code, with the sender's name and answers.

The code is base 32 of a length, a MessagePack array and a CRC-32. The length says where it ends, so
it may be wrapped, spaced or followed by words. What a code gives never changes.
"""

import base64
import re
from typing import Annotated, Any
from zlib import crc32

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.deal.actions import FOLD, RAISE, Action, buy
from engine.errors import InputError, input_error
from engine.hands.cards import Cards
from engine.names import tidy_name
from engine.practice import DUEL_POINTS
from engine.practice.themes import Theme
from engine.session.state import SEED_BYTES
from engine.session.view import View
from engine.tables.house_rules import make_table, rules_of
from engine.tables.table import OPTIONS, TABLES, Table

LINK = "caribbean-desk://duel/"
LONGEST_NAME = 32
LONGEST_TEXT = 10_000

_VERSION = 1
_LARGEST = 1000
"""In bytes."""
_BUILT_IN = ("charron", "classic", "vegas", "live")
_ANSWER_BITS, _ANSWER_BYTES = 3, 5
_BASE32, _WRITTEN = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567", "0123456789abcdefghjkmnpqrstvwxyz"
_READ = str.maketrans(_WRITTEN + "oil", _BASE32 + "ABB")
_LINK = re.compile(r"[\W_]{0,16}?".join("caribbeandesk:/duel/"), re.IGNORECASE)


class _Packed(Struct, array_like=True, forbid_unknown_fields=True):
    version: int
    table: Annotated[int, Meta(ge=0, lt=len(_BUILT_IN))] | dict[str, Any]
    """A built-in one's number, or the keys of a table file."""
    themes: Annotated[tuple[str, ...], Meta(max_length=len(DUEL_POINTS))]
    seed: Annotated[bytes, Meta(min_length=SEED_BYTES, max_length=SEED_BYTES)]
    answers: Annotated[bytes, Meta(min_length=_ANSWER_BYTES, max_length=_ANSWER_BYTES)]
    name: Annotated[str, Meta(max_length=LONGEST_NAME)]


class Challenge(Struct, frozen=True):
    table: Table
    themes: tuple[str, ...]
    seed: int
    name: str
    answers: tuple[int, ...]
    """For each hand, the place of the answer among `_choices`."""

    @staticmethod
    def of(view: View, name: str) -> "Challenge":
        """From a duel that this seat has played to its end."""
        assert view.seed is not None
        played = zip(view.positions, view.me.answers, strict=True)
        answers = tuple(_choices(hand.cards).index(answer.action) for hand, answer in played)
        name = tidy_name(name)[:LONGEST_NAME]
        return Challenge(view.table, view.policy.themes, view.seed, name, answers)

    @staticmethod
    def find(text: str) -> "Challenge | None":
        """The one in a message, if it has one. Raises `InputError` if that cannot be read."""
        if not (link := _LINK.search(text[:LONGEST_TEXT])):
            return None
        letters = re.sub("[^0-9a-z]", "", text[link.end() : LONGEST_TEXT].lower())
        data = _unsealed(letters.translate(_READ))
        try:
            return _read(msgspec.msgpack.decode(data, type=_Packed))
        except (msgspec.DecodeError, ValueError, RecursionError):
            raise input_error(
                "this challenge is not one that this version of the game can play"
            ) from None

    def answer(self, number: int, cards: Cards) -> Action | None:
        """To the hand with this number, from 0."""
        return _choices(cards)[self.answers[number]]

    def __str__(self) -> str:
        answers = sum(answer << _ANSWER_BITS * at for at, answer in enumerate(self.answers))
        seed, packed = self.seed.to_bytes(SEED_BYTES), answers.to_bytes(_ANSWER_BYTES)
        fields = _Packed(_VERSION, _written(self.table), self.themes, seed, packed, self.name)
        letters = base64.b32encode(_sealed(msgspec.msgpack.encode(fields))).decode()
        return LINK + letters.translate(str.maketrans(_BASE32, _WRITTEN))


def _choices(cards: Cards) -> tuple[Action | None, ...]:
    return None, FOLD, RAISE, *map(buy, sorted(cards))


def _read(packed: _Packed) -> Challenge:
    """Raises `ValueError`."""
    if isinstance(packed.table, int):
        table = TABLES[_BUILT_IN[packed.table]]
    else:
        rules = dict(packed.table)
        table = make_table(rules.pop("name", ""), rules.pop("based_on", ""), **rules)
        table = replace(table, id=f"challenge:{crc32(msgspec.msgpack.encode(packed.table)):x}")
    bits = int.from_bytes(packed.answers)
    answers = tuple(bits >> _ANSWER_BITS * at & 0b111 for at in range(len(DUEL_POINTS)))
    if packed.version != _VERSION or (max(answers) > 2 and not table.buying):
        raise InputError
    for theme in packed.themes:
        Theme.named(theme)
    seed, name = int.from_bytes(packed.seed), tidy_name(packed.name)
    return Challenge(table, packed.themes, seed, name, answers)


def _written(table: Table) -> int | dict[str, Any]:
    """Only what bears on a decision, and only where it differs from the table that it is like."""
    if TABLES.get(table.id) == table:
        return _BUILT_IN.index(table.id)
    rules = rules_of(table)
    base = TABLES[rules["based_on"]]
    written = {"name": table.name, "based_on": base.id}
    written |= {
        o.key: rules[o.key] for o in OPTIONS if getattr(table, o.key) != getattr(base, o.key)
    }
    pays = {hand: n for hand, n in table.raise_pays.items() if n != base.raise_pays[hand]}
    return written | ({"raise_pays": pays} if pays else {})


def _sealed(data: bytes) -> bytes:
    """It is padded to whole letters, so that a slip in any of them is caught."""
    body = len(data).to_bytes(2) + data
    body += bytes((1 - len(body)) % 5)
    return body + crc32(body).to_bytes(4)


def _unsealed(letters: str) -> bytes:
    try:
        length = int.from_bytes(base64.b32decode(letters[:8])[:2])
        whole = base64.b32decode(letters[: 8 * -(-(min(length, _LARGEST) + 6) // 5)])
    except ValueError:
        length, whole = 0, b""
    if length > _LARGEST or whole != _sealed(data := whole[2 : 2 + length]):
        raise input_error("this challenge is mistyped or cut short: copy the whole message again")
    return data
