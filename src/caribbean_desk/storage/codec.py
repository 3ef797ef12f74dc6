"""Structs as JSON, in the save file and between computers alike."""

import re
from collections.abc import Mapping
from fractions import Fraction
from functools import cache
from types import MappingProxyType, SimpleNamespace
from typing import Any, TypeVar

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from engine.hands.cards import BY_NAME, DECK, Card

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

_NAMES = tuple(map(str, DECK))
# Stricter than Fraction(), which would gladly work out 1e999999999.
_FRACTION = re.compile(r"-?[0-9]{1,40}(/[1-9][0-9]{0,39})?")
_FORMAT = re.compile(rb'\{"format":(\d),')


class Undecodable(ValueError):
    """Not JSON, or not of the expected shape."""


class RedactedStruct(Struct, frozen=True):
    """Holds a secret, so it prints none of its fields."""

    def __repr__(self) -> str:
        return f"{type(self).__name__}(…)"


def _to_text(value: object) -> str:
    if type(value) is Card:  # A full table sends hundreds for each command.
        return _NAMES[value]
    if isinstance(value, Fraction):
        return str(value)
    raise NotImplementedError(type(value))


def _from_text(kind: type, text: object) -> object:
    if isinstance(text, str):
        if kind is Card and text in BY_NAME:
            return BY_NAME[text]
        if kind is Fraction and _FRACTION.fullmatch(text):
            return Fraction(text)
    raise ValueError(f"Expected a {kind.__name__.lower()}")


@cache
def _decoder(kind: Any) -> msgspec.json.Decoder[Any]:
    return msgspec.json.Decoder(kind, dec_hook=_from_text)


encode = msgspec.json.Encoder(enc_hook=_to_text).encode


def decode(data: bytes | str, kind: type[T]) -> T:
    if not isinstance(data, bytes | str):  # SQLite keeps any type in any column.
        raise Undecodable("Expected JSON")
    try:
        value: T = _decoder(kind).decode(data)  # type: ignore[arg-type]
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Undecodable(str(error)) from error
    return value


def recast(value: object, kind: type[T], strict: bool = True) -> T:
    """The same value as another struct that has the same field names, checked on the way."""
    try:
        return msgspec.convert(value, kind, strict=strict, from_attributes=True)
    except msgspec.ValidationError as error:
        raise Undecodable(str(error)) from error


def carried(
    value: Struct,
    kind: type[S],
    /,
    *replaced: str,
    renamed: Mapping[str, str] = MappingProxyType({}),
    **changes: object,
) -> S:
    """Like `recast`, for a struct that differs: each field must have a place, or be `replaced`."""
    fields = {renamed.get(k, k): v for k, v in asdict(value).items() if k not in replaced} | changes
    if dropped := fields.keys() - kind.__struct_fields__:
        raise TypeError(f"{kind.__name__} has no place for {sorted(dropped)}")
    return recast(SimpleNamespace(**fields), kind)


def format_of(data: object) -> int:
    """The save format that a stored value begins by naming. Format 1 names none."""
    named = isinstance(data, bytes) and _FORMAT.match(data)
    return int(named[1]) if named else 1
