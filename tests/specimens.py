"""Structs made from their annotations, so that a new field is in them without anyone's help."""

from enum import Enum
from fractions import Fraction
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin
from zlib import crc32

from msgspec import Struct
from msgspec.structs import fields

from engine.deal.actions import Action
from engine.hands.cards import DECK, Card

TURNS = range(12)
"""Enough to go through every member of every enumeration."""


def specimen(kind, turn=0, fixed=(), path=""):
    """Each field is away from its default on some turn. `fixed` has values by field name.

    `turn` may instead be a function, which gives the turn of a path such as `.me.bet.ante`.
    """
    pick = crc32(path.encode()) + (turn(path) if callable(turn) else turn)
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Annotated, Union, UnionType):
        return specimen(next(part for part in parts if part is not NoneType), turn, fixed, path)
    if origin is tuple:
        return (specimen(parts[0], turn, fixed, path),) * 2
    if origin is Literal:
        return parts[pick % len(parts)]
    if issubclass(kind, Struct):
        values = {
            field.name: fixed[field.name]
            if field.name in fixed
            else specimen(field.type, turn, fixed, f"{path}.{field.name}")
            for field in fields(kind)
        }
        if kind is Action and values["move"] != "buy":
            values["discard"] = None
        return kind(**values)
    choices = list(kind) if issubclass(kind, Enum) else _CHOICES[kind]
    return choices[pick % len(choices)]


_CHOICES = {
    bool: (False, True),
    int: (2, 3, 4, 5),
    str: ("one", "two"),
    Fraction: (Fraction(1, 3), Fraction(-7, 2)),
    Card: DECK,
}
