"""The engine's values as the save file holds them: written in format 3, read in any.

Reading raises `Undecodable`.
"""

from caribbean_desk.storage.codec import decode, encode, recast
from caribbean_desk.storage.formats import v1, v1_converter, v2, v2_converter, v3
from engine.session.standings import Contest
from engine.session.state import Session
from engine.session.view import Reveal, View
from engine.tables.table import Table

_SHAPES: dict[type, type[object]] = {
    Table: v3.Table,
    Session: v3.Session,
    View: v3.View,
    Reveal: v3.Reveal,
    Contest: v3.Contest,
}


def write(value: Table | Session | View | Reveal | Contest) -> bytes:
    return encode(recast(value, _SHAPES[type(value)]))


def read_table(data: bytes) -> Table:
    if _is_format(3, data):
        return recast(decode(data, v3.Table), Table)
    if _is_format(2, data):
        return recast(decode(data, v2.Table), Table)
    return recast(v1_converter.table(decode(data, v1.Table)), Table)


def read_session(data: bytes) -> Session:
    if _is_format(3, data):
        return recast(decode(data, v3.Session), Session)
    if _is_format(2, data):
        return v2_converter.session(decode(data, v2.Session))
    return v2_converter.session(v1_converter.session(decode(data, v1.Session)))


def read_view(data: bytes) -> View:
    if _is_format(3, data):
        return recast(decode(data, v3.View), View)
    if _is_format(2, data):
        return v2_converter.view(decode(data, v2.View))
    return v2_converter.view(v1_converter.view(decode(data, v1.View)))


def read_reveal(data: bytes, table: Table, seat: int) -> Reveal:
    if _is_format(3, data):
        return recast(decode(data, v3.Reveal), Reveal)
    if _is_format(2, data):
        return v2_converter.reveal(decode(data, v2.Reveal), table)
    return v2_converter.reveal(v1_converter.reveal(decode(data, v1.Reveal), seat), table)


def read_contest(data: bytes) -> Contest:
    return recast(decode(data, v3.Contest), Contest)


def _is_format(version: int, data: object) -> bool:
    return isinstance(data, bytes) and data.startswith(b'{"format":%d,' % version)
