"""The flags that `host` and `serve` share."""

import argparse

from caribbean_desk.play.companions import first_companions
from engine.session.policy import MOST_SEATS, Policy, shared


def policy_from(arguments: argparse.Namespace, usual_seats: int | None = None) -> Policy | None:
    """None if no flag chooses anything. By default, companions leave one seat for a friend."""
    chosen = {
        "deals": arguments.match,
        "duel": arguments.duel,
        "tournament": arguments.tournament,
        "face_up": arguments.open_hands,
        "clock": arguments.clock,
        "companions": first_companions(arguments.companions),
    }
    if not (arguments.seats or any(chosen.values())):
        return None
    seats = arguments.seats or usual_seats or min(2 + arguments.companions, MOST_SEATS)
    return shared(seats, **chosen)
