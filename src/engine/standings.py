"""Who leads, and how each seat's session went, from what one seat may see."""

from fractions import Fraction

from msgspec import Struct

from engine.cards import Cards
from engine.chips import Chips
from engine.state import MILLION, SeatState, Totals
from engine.view import OtherSeat, View


class Standing(Struct, frozen=True):
    seat: int
    place: int
    """From 1. Equal nets share a place."""
    net: Chips
    totals: Totals
    wins: int
    best_hand: Cards
    course: tuple[Chips, ...]
    """In a match, the net after each deal. A latecomer's begins later, and ends with the rest."""
    mean_cost: Fraction | None
    """In antes. None while it is secret, or if the player has decided nothing."""


def standings(view: View) -> list[Standing]:
    """The leader first. In a room of two, a friend who has left keeps their place."""
    seats: dict[int, SeatState | OtherSeat] = {
        each.seat: each
        for each in view.others
        if each.taken or (each.totals.hands and not view.is_large)
    }
    seats[view.seat] = view.me
    nets = {at: each.net(view.table) for at, each in seats.items()}
    found = [
        Standing(
            seat=at,
            place=1 + sum(net > nets[at] for net in nets.values()),
            net=nets[at],
            totals=each.totals,
            wins=each.wins,
            best_hand=each.best_hand,
            course=each.course,
            mean_cost=_mean_cost(each),
        )
        for at, each in seats.items()
    ]
    return sorted(found, key=lambda each: (each.place, each.seat))


def _mean_cost(seat: SeatState | OtherSeat) -> Fraction | None:
    if seat.cost is None or not seat.totals.decided:
        return None
    return Fraction(seat.cost, MILLION * seat.totals.decided)
