"""Between the shapes of version 1 and the engine's types. Each function raises `Undecodable`."""

from typing import Any

from msgspec.structs import asdict

from caribbean_desk.storage.codec import Undecodable, recast
from caribbean_desk.storage.formats import v1
from engine import commands
from engine.state import Player, Session, Status
from engine.tables import FIRST_TABLES, Table, id_for_name
from engine.view import Reveal, View

_OTHER_SEAT = {0: 1, 1: 0}
_COMMANDS: dict[Any, Any] = {
    v1.Post: commands.Post,
    v1.Lock: commands.Lock,
    v1.End: commands.End,
    v1.Rematch: commands.Rematch,
}


def read_table(table: v1.Table) -> Table:
    identity = table.name if table.name in FIRST_TABLES else id_for_name(table.name)
    antes = {"ante_unit": table.smallest_ante, "min_ante": table.smallest_ante}
    return recast(asdict(table) | antes | {"id": identity}, Table)


def read_session(session: v1.Session) -> Session:
    taken = len(session.seats) - session.vacancies
    seats = [
        asdict(seat) | {"status": Status.PLAYING if at < taken else Status.VACANT}
        for at, seat in enumerate(session.seats)
    ]
    players = [Player(at) for at in range(len(seats))]
    last = session.last and asdict(session.last) | {"players": players}
    changes = {"table": read_table(session.table), "seats": seats, "last": last}
    return recast(asdict(session) | changes, Session)


def read_reveal(reveal: v1.Reveal, seat: int) -> Reveal:
    """`seat` is the one that saw it, which this version did not write in a reveal."""
    return recast(asdict(reveal) | {"others": _others(reveal.other, seat)}, Reveal)


def read_view(view: v1.View) -> View:
    status = Status.VACANT if view.phase == "waiting" else Status.PLAYING
    changes = {
        "table": read_table(view.table),
        "others": [each | {"status": status} for each in _others(view.other, view.seat)],
        "last": view.last and read_reveal(view.last, view.seat),
    }
    return recast(asdict(view) | changes, View)


def read_command(command: v1.Command) -> commands.Command:
    read: commands.Command = recast(command, _COMMANDS[type(command)])
    return read


def write_reveal(reveal: Reveal) -> v1.Reveal:
    return recast(asdict(reveal) | {"other": next(iter(reveal.others), None)}, v1.Reveal)


def write_view(view: View) -> v1.View:
    changes = {
        "other": next(iter(view.others), None),
        "last": view.last and write_reveal(view.last),
    }
    return recast(asdict(view) | changes, v1.View)


def write_command(command: commands.Command) -> v1.Command:
    shape = next((old for old, new in _COMMANDS.items() if isinstance(command, new)), None)
    if shape is None:
        raise Undecodable(f"version 1 has no {type(command).__name__}")
    written: v1.Command = recast(command, shape)
    return written


def _others(other: v1.OtherSeat | v1.OtherResult | None, seat: int) -> list[dict[str, Any]]:
    return [asdict(other) | {"seat": _OTHER_SEAT.get(seat)}] if other else []
