"""From the shapes of version 1 to those of version 2. Each function raises `Undecodable`."""

from caribbean_desk.storage.codec import carried
from caribbean_desk.storage.formats import v1, v2
from engine.tables.table import FIRST_TABLES, id_for_name


def table(old: v1.Table) -> v2.Table:
    identity = old.name if old.name in FIRST_TABLES else id_for_name(old.name)
    least = old.smallest_ante
    return carried(old, v2.Table, "smallest_ante", id=identity, ante_unit=least, min_ante=least)


def session(old: v1.Session) -> v2.Session:
    taken = len(old.seats) - old.vacancies
    seats = [
        carried(seat, v2.SeatState, status="playing" if at < taken else "vacant")
        for at, seat in enumerate(old.seats)
    ]
    players = [v2.Player(at) for at in range(len(seats))]
    last = old.last and carried(old.last, v2.FinishedHand, players=players)
    return carried(
        old,
        v2.Session,
        "vacancies",
        table=table(old.table),
        seats=seats,
        last=last,
        setup=v2.Setup(),
    )


def reveal(old: v1.Reveal, seat: int) -> v2.Reveal:
    """`seat` is the one that saw it, which this version did not write in a reveal."""
    others = [carried(old.other, v2.OtherResult, seat=1 - seat)] if old.other else []
    return carried(old, v2.Reveal, "other", others=others)


def view(old: v1.View) -> v2.View:
    status = "vacant" if old.phase == "waiting" else "playing"
    other = old.other and carried(old.other, v2.OtherSeat, seat=1 - old.seat, status=status)
    return carried(
        old,
        v2.View,
        "other",
        table=table(old.table),
        others=[other] if other else [],
        last=old.last and reveal(old.last, old.seat),
        setup=v2.Setup(),
    )
