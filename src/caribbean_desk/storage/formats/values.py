"""The engine's values as the save file holds them: written in the latest format, read in any.

Reading raises `Undecodable`. The converters of older formats are loaded only when needed.
"""

from typing import Any

from caribbean_desk.storage.codec import decode, encode, format_of, recast
from caribbean_desk.storage.formats import v3, v4
from caribbean_desk.storage.keyed_rules import keyed, read_rules, with_rules_read
from engine.session.standings import Contest
from engine.session.state import Session
from engine.session.view import Reveal, View
from engine.tables.table import Table

_SHAPES: dict[type, type[object]] = {
    Session: v4.Session,
    View: v4.View,
    Reveal: v3.Reveal,
    Contest: v4.Contest,
}


def write(value: Table | Session | View | Reveal | Contest) -> bytes:
    if isinstance(value, Table):
        return encode({"format": 4, **keyed(value)})
    return encode(recast(value, _SHAPES[type(value)]))


def read_table(data: bytes) -> Table:
    if format_of(data) > 1:  # Formats 2 and 3 have the keys of format 4.
        return read_rules(decode(data, dict[str, Any]), Table)
    from caribbean_desk.storage.formats import older

    return older.table(data)


def read_session(data: bytes) -> Session:
    if format_of(data) == 4:
        return recast(with_rules_read(decode(data, v4.Session)), Session)
    from caribbean_desk.storage.formats import older

    return older.session(data)


def read_view(data: bytes) -> View:
    if format_of(data) == 4:
        return recast(with_rules_read(decode(data, v4.View)), View)
    from caribbean_desk.storage.formats import older

    return older.view(data)


def read_reveal(data: bytes, table: Table, seat: int) -> Reveal:
    if format_of(data) == 3:
        return recast(decode(data, v3.Reveal), Reveal)
    from caribbean_desk.storage.formats import older

    return older.reveal(data, table, seat)


def read_contest(data: bytes) -> Contest:
    if format_of(data) == 4:
        return recast(with_rules_read(decode(data, v4.Contest)), Contest)
    return recast(decode(data, v3.Contest), Contest)
