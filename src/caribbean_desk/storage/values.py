"""The engine's values as the save file holds them. Reading raises `Undecodable`."""

from caribbean_desk.storage.codec import decode, encode, recast
from caribbean_desk.storage.formats import v1, v1_converter
from engine.state import Session
from engine.tables import Table
from engine.view import Reveal, View


def write_table(table: Table) -> bytes:
    return encode(recast(table, v1.Table))


def write_session(session: Session) -> bytes:
    return encode(recast(session, v1.Session))


def write_view(view: View) -> bytes:
    return encode(v1_converter.write_view(view))


def write_reveal(reveal: Reveal) -> bytes:
    return encode(v1_converter.write_reveal(reveal))


def read_table(data: bytes) -> Table:
    return v1_converter.read_table(decode(data, v1.Table))


def read_session(data: bytes) -> Session:
    return v1_converter.read_session(decode(data, v1.Session))


def read_view(data: bytes) -> View:
    return v1_converter.read_view(decode(data, v1.View))


def read_reveal(data: bytes, seat: int) -> Reveal:
    return v1_converter.read_reveal(decode(data, v1.Reveal), seat)
