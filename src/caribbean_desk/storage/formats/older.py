"""Values in an older format, brought up to the engine's types. Raises `Undecodable`."""

from msgspec.structs import replace

from caribbean_desk.storage.codec import decode, format_of, recast
from caribbean_desk.storage.formats import v1, v1_converter, v2, v2_converter, v3
from engine.session.standings import standings
from engine.session.state import Ending, Session
from engine.session.view import Reveal, View
from engine.tables.table import Table


def table(data: bytes) -> Table:
    return recast(v1_converter.table(decode(data, v1.Table)), Table)


def session(data: bytes) -> Session:
    match format_of(data):
        case 3:
            return recast(decode(data, v3.Session), Session)
        case 2:
            return v2_converter.session(decode(data, v2.Session))
    return v2_converter.session(v1_converter.session(decode(data, v1.Session)))


def view(data: bytes) -> View:
    match format_of(data):
        case 3:
            return _with_places(recast(decode(data, v3.View), View))
        case 2:
            return _with_places(v2_converter.view(decode(data, v2.View)))
    return v2_converter.view(v1_converter.view(decode(data, v1.View)))


def reveal(data: bytes, table: Table, seat: int) -> Reveal:
    if format_of(data) == 2:
        return v2_converter.reveal(decode(data, v2.Reveal), table)
    return v2_converter.reveal(v1_converter.reveal(decode(data, v1.Reveal), seat), table)


def _with_places(old: View) -> View:
    """A host on version 2 kept a match's stars, but not its places."""
    if old.result or not (old.ending and old.policy.is_contest and old.showdown):
        return old
    is_won = old.ending is Ending.MATCH
    return replace(
        old, result=tuple(replace(s, won=is_won and s.place == 1) for s in standings(old))
    )
