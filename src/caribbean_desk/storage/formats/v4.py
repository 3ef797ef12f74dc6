"""The JSON of save format 4, where it differs from format 3. Once released it never changes.

Tables and policies are keyed data, so a new rule needs no new format.
"""

from typing import Any

from msgspec import Struct

from caribbean_desk.storage.formats import v3
from caribbean_desk.storage.formats.v1 import Action, Cards

Rules = Any


class Answer(Struct, frozen=True, omit_defaults=True):
    action: Action | None
    points: int = 0


class SeatState(v3.SeatState, frozen=True, kw_only=True):
    answers: tuple[Answer, ...] = ()
    aided: tuple[int, ...] = ()
    away: bool = False


class OtherSeat(v3.OtherSeat, frozen=True, kw_only=True):
    answers: tuple[Answer, ...] = ()
    away: bool = False


class Event(v3.Event, frozen=True):
    removed: bool = False


class Standing(v3.Standing, frozen=True):
    answers: tuple[Answer, ...] = ()


class Contest(v3.Contest, frozen=True, tag=4):
    policy: Rules
    result: tuple[Standing, ...]


class Session(v3.Session, frozen=True, kw_only=True, tag=4):
    table: Rules
    policy: Rules
    next_table: Rules = None
    next_policy: Rules = None
    seats: tuple[SeatState, ...]
    departed: tuple[Standing, ...] = ()
    departed_wins: tuple[str, ...] = ()
    result: tuple[Standing, ...] = ()
    seed: int | None = None
    events: tuple[Event, ...] = ()
    departed_net: int = 0
    answered: tuple[Cards, ...] = ()


class View(v3.View, frozen=True, kw_only=True, tag=4):
    table: Rules
    policy: Rules
    next_table: Rules = None
    next_policy: Rules = None
    me: SeatState
    others: tuple[OtherSeat, ...]
    result: tuple[Standing, ...] = ()
    seed: int | None = None
    events: tuple[Event, ...] = ()
    departed_net: int = 0
    answered: tuple[Cards, ...] = ()
