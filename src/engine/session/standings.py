"""Who leads, from what one seat may see."""

from msgspec import Struct

from engine.chips import Chips
from engine.session.policy import Policy, Seating
from engine.session.result import Standing, Standings, placed
from engine.session.state import Ending
from engine.session.view import OtherSeat, View


class Contest(Struct, frozen=True):
    """One that has ended, as the history keeps it."""

    policy: Policy
    ending: Ending
    result: Standings


def standings(view: View) -> Standings:
    """The leader first: a contest's result once it has one, and otherwise the seats as they are."""
    if view.result:
        return view.result
    # In a pair, a friend who has left keeps their place.
    remembered = view.policy.seating is Seating.PAIR
    others = (
        _standing(each, view)
        for each in view.others
        if (each.taken or (remembered and each.totals.hands)) and not each.latecomer
    )
    mine = [] if view.me.latecomer else [view.me.standing(view.seat, view.table)]
    return placed([*mine, *others])


def table_net(view: View) -> Chips:
    """The players against the house, with those who have left."""
    return sum(each.net for each in standings(view)) + (0 if view.result else view.departed_net)


def own_standing(view: View) -> Standing | None:
    """None for somebody who only watches."""
    me = view.seat, view.me.occupant
    return next((each for each in standings(view) if (each.seat, each.occupant) == me), None)


def _standing(other: OtherSeat, view: View) -> Standing:
    return Standing(
        seat=other.seat,
        occupant=other.occupant,
        companion=other.companion,
        net=other.net(view.table),
        totals=other.totals,
        cost=other.cost,
        best_hand=other.best_hand,
        net_by_deal=other.net_by_deal,
        answers=other.answers,
        wins=other.wins,
    )
